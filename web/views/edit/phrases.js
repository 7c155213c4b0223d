// The sentences of Edit, in English and Korean. Those about the tools come from the engine.

import { phrasebook } from '../../lib/language.js';

export const PHRASES = /** @type {const} */ ({
  boardHelp: [
    'Board. Arrows move, Space taps, Shift with arrows drags.',
    '보드. 방향키로 이동, Space로 누르기, Shift와 방향키로 끌기',
  ],
  tools: ['Tools', '도구'],
  undo: ['Undo', '실행 취소'],
  redo: ['Redo', '다시 실행'],
  onCell: ['Row {row}, column {col}: {content}', '{row}행 {col}열: {content}'],

  blank: ['Start a blank board', '빈 보드로 시작'],
  size: ['Size', '크기'],
  smaller: ['{name}: one less', '{name} 줄이기'],
  larger: ['{name}: one more', '{name} 늘리기'],
  clearBoard: ['Clear the board', '보드 비우기'],
  answerDiffers: ['The input gives {expected} as the answer.', '입력에 적힌 답은 {expected}입니다.'],
  writeAnswer: ['Change it to {output}', '정답({output})으로 고치기'],

  generator: ['Random board', '무작위 보드'],
  kind: ['Kind', '종류'],
  anyKind: ['Any', '아무 보드나'],
  exact: ['An exact answer', '답 지정'],
  seed: ['Seed', '시드'],
  newSeed: ['random', '무작위'],
  generate: ['Generate', '만들기'],
  stop: ['Stop', '중지'],
  seedHint: [
    'Each press draws a new seed. Enter a seed to get the same board again.',
    '누를 때마다 새 시드를 뽑습니다. 시드를 직접 적으면 같은 보드가 다시 나옵니다.',
  ],
  searching: ['Looking for a board with the answer {answer}…', '답이 {answer}인 보드를 찾는 중…'],
  noAnswer: ['Write the answer that the board should have.', '원하는 답을 적어 주세요.'],
  badSeed: ['A seed is a whole number of up to 15 digits.', '시드는 15자리 이하의 0 이상 정수로 적어 주세요.'],
  textKept: [
    'Your input is saved. To get it back, undo or pick it under “Your earlier inputs”.',
    '입력해 둔 내용은 그대로 있습니다. 실행 취소하거나 ‘이전에 입력한 내용’에서 고르세요.',
  ],

  keyMove: ['Move around the board', '보드에서 칸 이동'],
  keyTap: ['Use the tool on this cell', '이 칸에 도구 쓰기'],
  keyDrag: ['With the arrows: drag', '방향키와 함께: 끌기'],
  keyCancel: ['Cancel the current drag', '끌기 취소'],
  keyTool: ['Choose a tool', '도구 고르기'],
});

export const say = phrasebook(PHRASES);

// The sentences of the comparison, the trace, the candidates and the gallery.

import { phrasebook } from '../lib/language.js';

export const PHRASES = /** @type {const} */ ({
  viewTitle: ['Known mistakes', '흔한 실수'],
  printedTitle: ['What did your program print?', '내 프로그램의 출력으로 찾기'],
  galleryTitle: ['Every known mistake', '흔한 실수 모아 보기'],
  wait: ['One moment…', '잠시만요…'],
  noCase: ['Paste a case, or pick an example, first.', '먼저 입력을 붙여 넣거나 예제를 골라 주세요.'],
  unknownMistake: [
    'The link names “{id}”, which is not a known mistake of this problem. The board shows the right solution.',
    '링크에 적힌 실수({id})는 이 문제의 실수 목록에 없습니다. 보드에는 올바른 풀이가 나옵니다.',
  ],
  harmless: [
    '“{name}” changes no move that matters on this case, so the board shows the right solution alone.',
    '‘{name}’ 실수는 이 입력에서 답에 영향을 주는 이동을 바꾸지 않아, 보드에는 올바른 풀이만 나옵니다.',
  ],

  rightRules: ['Right rules', '올바른 규칙'],
  withMistake: ['With the mistake', '실수했을 때'],
  yourProgram: ['Your program', '내 프로그램'],
  playsMatch: [
    'This animates the known mistake that matches the program’s outputs, not the program itself.',
    '프로그램 자체가 아니라, 출력이 일치하는 흔한 실수를 재생합니다.',
  ],
  playsMatches: [
    'This animates the known mistakes that together match the program’s outputs, not the program itself.',
    '프로그램 자체가 아니라, 함께 적용했을 때 출력이 일치하는 흔한 실수들을 재생합니다.',
  ],
  playsKnown: [
    'This animates a known mistake, not anyone’s program.',
    '누군가의 프로그램이 아니라 흔한 실수를 재생합니다.',
  ],
  playsMisfit: [
    'This animates a known mistake. It does not print {got} on this case, so the program has some other fault.',
    '흔한 실수를 재생합니다. 이 실수로는 이 입력에서 그 출력({got})이 나오지 않으므로, 프로그램에는 다른 문제가 있습니다.',
  ],
  playsTrace: [
    'The second board plays the lines that your program printed.',
    '두 번째 보드는 내 프로그램이 출력한 트레이스를 그대로 재생합니다.',
  ],
  differsAt: ['They part at step {position}', '{position}단계에서 갈라집니다'],
  differsAtStart: ['They differ from the start', '처음부터 다릅니다'],
  differsHere: ['Here they part.', '여기서 갈라집니다.'],
  playToDifference: ['Replay', '다시 보기'],
  playOn: ['Play on', '이어서 보기'],
  lookFor: ['In the code:', '코드에서 볼 곳:'],
  prints: ['prints {output}', '출력 {output}'],
  crashes: ['crashes', '비정상 종료'],
  crash: ['a crash', '비정상 종료'],
  sideAtStart: ['At the start.', '처음 상태입니다.'],
  sameMove: ['The same so far.', '아직은 똑같습니다.'],
  isOver: ['No more moves.', '더 움직이지 않습니다.'],

  traceIntro: [
    'Add this to your program, with your own variables’ names. Its moves are then played beside the right ones, up to the first that differs.',
    '변수 이름만 바꿔서 프로그램에 넣으세요. 프로그램의 이동을 올바른 이동과 나란히 재생하고, 처음 달라지는 곳에서 멈춥니다.',
  ],
  noTrace: ['This problem has no trace to compare.', '이 문제는 트레이스 비교를 지원하지 않습니다.'],
  statementLanguage: ['Language of the print statement', '출력문의 언어'],
  copyStatement: ['Copy the statement', '출력문 복사'],
  needs: ['At the top of the program it needs', '코드 맨 위에 필요한 줄:'],
  copyCase: ['Copy this case', '이 입력 복사'],
  runAndCompare: ['Run and compare', '실행해서 비교'],
  paste: ['Paste what it printed for this case', '이 입력으로 실행한 출력을 붙여 넣으세요'],
  orPaste: [
    'Or run it yourself on this case, and paste what it printed',
    '또는 이 입력으로 직접 실행한 출력을 붙여 넣으세요',
  ],
  comparePasted: ['Compare these lines', '붙여 넣은 내용 비교'],
  noLinesPasted: ['No line here starts with {tag}.', '{tag} 표시로 시작하는 줄이 없습니다.'],
  noLinesPrinted: [
    'The program printed no line that starts with {tag}. Add the statement above, where each move is made.',
    '프로그램이 {tag} 표시로 시작하는 줄을 출력하지 않았습니다. 이동을 처리하는 곳에 위의 출력문을 넣어 주세요.',
  ],
  endedUntraced: [
    'The run failed before it printed a line that starts with {tag}: {cause}',
    '{tag} 줄을 출력하기 전에 실행이 실패했습니다: {cause}',
  ],
  firstWrongLine: [
    'Line {line} of the trace is the first that departs from the rules.',
    '트레이스의 {line}번째 줄에서 처음으로 규칙과 달라집니다.',
  ],
  allLinesAgree: ['Every line follows the rules.', '모든 줄이 규칙대로입니다.'],
  showLine: ['Show the line', '그 줄 보기'],
  line: ['Trace line {line}', '트레이스 {line}번째 줄'],
  shouldBe: ['Should be', '올바른 줄'],
  traceDiffers: ['Your program’s first wrong move', '내 프로그램이 처음 틀린 이동'],
  traceAgrees: ['The printed moves follow the rules', '출력한 이동은 규칙대로입니다'],
  traceEndsInFailure: ['Your program’s moves before the run failed', '실행이 실패하기 전까지의 이동'],
  runFailed: ['The run failed: {cause}', '실행이 실패했습니다: {cause}'],
  failedAfterTrace: [
    'No wrong move was printed before that. The fault may be in a move that has no line, such as the next one.',
    '그 전까지 출력한 줄에는 틀린 이동이 없습니다. 바로 다음 이동처럼 출력되지 않은 곳에 원인이 있을 수 있습니다.',
  ],

  printedIntro: [
    'Run your program yourself, in any language. Its outputs tell which known mistakes it may have.',
    '어떤 언어든 직접 실행해 보세요. 출력만으로 어떤 실수일 수 있는지 좁혀 갑니다.',
  ],
  printedForCase: ['For this case, my program printed', '이 입력에 대한 내 프로그램의 출력'],
  printedForNext: ['For that input, it printed', '위 입력에 대한 출력'],
  findCandidates: ['Find mistakes', '실수 찾기'],
  narrow: ['Narrow down', '좁히기'],
  saveChange: ['Save the change', '고친 값 저장'],
  itCrashed: ['It crashed', '비정상 종료했음'],
  typeOutput: ['Type what the program printed.', '프로그램의 출력을 적어 주세요.'],
  outputTooLong: ['That is more than {most} characters.', '{most}자까지만 넣을 수 있습니다.'],
  outputRight: ['Input {number}: {got} is right.', '입력 {number}: 출력 {got}, 정답입니다.'],
  outputWrong: [
    'Input {number}: {got}, but the answer is {expected}.',
    '입력 {number}: 출력 {got}, 정답은 {expected}입니다.',
  ],
  outputCrashed: [
    'Input {number}: it crashed; the answer is {expected}.',
    '입력 {number}: 비정상 종료, 정답은 {expected}입니다.',
  ],
  startOver: ['Start over', '처음부터 다시'],
  change: ['Change', '고치기'],
  rightSoFar: [
    'Right so far. Some known mistakes would be too, so try the next input.',
    '지금까지는 맞습니다. 여기까지 똑같이 맞히는 실수들이 있으니 다음 입력도 확인해 보세요.',
  ],
  rightOnAll: [
    'These outputs rule out every known mistake. That is no proof that the program is right.',
    '이 출력들로 흔한 실수는 모두 배제됩니다. 그렇다고 프로그램이 맞다는 증명은 아닙니다.',
  ],
  noCandidate: [
    'No known mistake gives these outputs. A trace finds the first wrong move of any program.',
    '이렇게 출력하는 흔한 실수는 없습니다. 트레이스를 비교하면 어떤 프로그램이든 처음 틀린 이동을 찾을 수 있습니다.',
  ],
  candidates: [
    '{count} known mistakes would print the same. They are only candidates; the next input tells them apart.',
    '똑같이 출력하는 흔한 실수가 {count}가지 있습니다. 아직 후보일 뿐이며, 다음 입력으로 가려낼 수 있습니다.',
  ],
  alikeCandidates: [
    '{count} known mistakes would print the same, and no input of the suite tells them apart.',
    '똑같이 출력하는 흔한 실수가 {count}가지 있고, 준비된 입력으로는 더 가려낼 수 없습니다.',
  ],
  oneCandidate: [
    'One known mistake would print the same. It is only a candidate; the next input puts it to the test.',
    '똑같이 출력하는 흔한 실수가 하나 있습니다. 아직 후보일 뿐이니 다음 입력으로 확인해 보세요.',
  ],
  lastCandidate: [
    'One known mistake gives every one of these outputs.',
    '이 출력들과 모두 일치하는 흔한 실수가 하나 있습니다.',
  ],
  watch: ['Watch', '보기'],
  runNext: ['Run it on this', '이 입력으로 실행하세요'],
  copyInput: ['Copy input', '입력 복사'],

  galleryIntro: [
    'Each is shown on the smallest board of the suite that it gets wrong. Pick one to watch it.',
    '실수마다, 준비된 입력 중 그 실수가 드러나는 가장 작은 보드입니다. 골라서 재생해 보세요.',
  ],
  galleryEmpty: ['This problem has no known mistakes.', '이 문제에는 흔한 실수가 없습니다.'],
  instead: ['{got} instead of {expected}', '정답 {expected}, 출력 {got}'],
});

export const say = phrasebook(PHRASES);

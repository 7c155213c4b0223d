// The sentences of the comparison, the trace, the candidates and the gallery.

import { phrasebook } from '../lib/language.js';

export const PHRASES = /** @type {const} */ ({
  viewTitle: ['Known mistakes', '흔한 실수'],
  printedTitle: ['What did your program print?', '내 프로그램의 출력으로 찾기'],
  galleryTitle: ['All known mistakes', '흔한 실수 모아 보기'],
  wait: ['One moment…', '잠시만요…'],
  noCase: ['Paste a case, or pick an example, first.', '먼저 입력을 붙여 넣거나 예제를 골라 주세요.'],
  unknownMistake: [
    'The link names “{id}”, which is not a known mistake of this problem. The board shows the right solution.',
    '링크에 적힌 실수({id})는 이 문제의 흔한 실수에 없습니다. 대신 올바른 풀이를 재생합니다.',
  ],
  harmless: [
    '“{name}” changes no move that matters on this case, so only the right solution is shown.',
    '이 케이스에서는 ‘{name}’ 실수를 해도 답에 영향을 주는 이동이 달라지지 않아 올바른 풀이만 재생합니다.',
  ],

  rightRules: ['Right rules', '올바른 규칙'],
  withMistake: ['With the mistake', '실수했을 때'],
  yourProgram: ['Your program', '내 프로그램'],
  playsMatch: [
    'This animates the known mistake that matches the program’s outputs, not the program itself.',
    '내 프로그램을 직접 재생하는 것이 아니라, 출력이 똑같은 흔한 실수를 재생합니다.',
  ],
  playsMatches: [
    'This animates the known mistakes that together match the program’s outputs, not the program itself.',
    '내 프로그램을 직접 재생하는 것이 아니라, 함께 적용하면 출력이 똑같아지는 흔한 실수들을 재생합니다.',
  ],
  playsKnown: [
    'This animates a known mistake, not anyone’s program.',
    '실제 프로그램이 아니라 흔한 실수를 재생합니다.',
  ],
  playsMisfit: [
    'This animates a known mistake. It does not print {got} on this case, so the program has a different bug.',
    '흔한 실수를 재생합니다. 이 케이스에서 이 실수의 출력은 내 출력({got})과 다르므로, 프로그램에는 다른 버그가 있습니다.',
  ],
  playsTrace: [
    'The second board plays the lines that your program printed.',
    '두 번째 보드는 내 프로그램이 출력한 트레이스를 그대로 재생합니다.',
  ],
  playsOwn: [
    'The second board shows what your program holds. Whatever else is on it is drawn by the rules.',
    '두 번째 보드는 내 프로그램이 가진 값을 보여 줍니다. 그 값에 없는 부분은 규칙대로 그렸습니다.',
  ],
  ownDiffers: ['Your program’s first wrong step', '내 프로그램이 처음 틀린 단계'],
  badDifference: [
    'The link’s first difference does not fit this case, so the solution is shown.',
    '링크에 담긴 차이가 이 케이스와 맞지 않아 풀이를 보여 드립니다.',
  ],
  differsAt: ['First difference at step {position}', '{position}단계에서 처음 달라집니다'],
  differsAtStart: ['Different from the start', '처음부터 다릅니다'],
  differsHere: ['First difference.', '여기서 처음 달라집니다.'],
  playToDifference: ['Replay', '다시 보기'],
  playOn: ['Continue', '이어서 보기'],
  lookFor: ['What to check in your code:', '코드에서 확인할 곳:'],
  prints: ['prints {output}', '출력 {output}'],
  crashes: ['crashes', '비정상 종료'],
  crash: ['a crash', '비정상 종료'],
  neverEnds: ['never ends', '끝나지 않음'],
  endlessLoop: ['an endless loop', '무한 루프'],
  nothing: ['nothing', '없음'],
  sideAtStart: ['At the start.', '처음 상태입니다.'],
  sameMove: ['The same so far.', '아직은 똑같습니다.'],
  isOver: ['No more moves.', '더 움직이지 않습니다.'],

  traceIntro: [
    'Add this to your program, using your own variable names. You can then watch its moves beside the right ones, up to the first difference.',
    '변수 이름만 바꿔서 프로그램에 넣으세요. 프로그램의 이동을 올바른 이동과 나란히 재생하고, 처음 달라지는 곳에서 멈춥니다.',
  ],
  boardsIntro: [
    'Print the board after every step, in any ordinary format. It is compared with the right one, up to the first difference.',
    '단계마다 보드를 평소 쓰는 형식대로 출력하세요. 올바른 보드와 비교해서 처음 달라지는 곳을 찾습니다.',
  ],
  noTrace: ['This problem has no trace to compare.', '이 문제는 트레이스 비교를 지원하지 않습니다.'],
  statementLanguage: ['Language of the print statement', '출력문의 언어'],
  copyStatement: ['Copy the statement', '출력문 복사'],
  needs: ['Add this at the top of the program:', '코드 맨 위에 필요한 줄:'],
  copyCase: ['Copy this case', '이 케이스 복사'],
  runAndCompare: ['Run and compare', '실행해서 비교'],
  paste: ['Paste what it printed for this case', '이 케이스로 실행한 출력을 붙여 넣으세요'],
  orPaste: [
    'Or run it yourself on this case, and paste what it printed',
    '또는 이 케이스로 직접 실행한 출력을 붙여 넣으세요',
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
    'Line {line} of the trace is the first that breaks the rules.',
    '트레이스 {line}번 줄에서 처음으로 규칙과 달라집니다.',
  ],
  allLinesAgree: ['Every line follows the rules.', '모든 줄이 규칙대로입니다.'],
  showLine: ['Show the line', '그 줄 보기'],
  line: ['Trace line {line}', '트레이스 {line}번 줄'],
  shouldBe: ['Should be', '올바른 줄'],
  traceDiffers: ['Your program’s first wrong move', '내 프로그램이 처음 틀린 이동'],
  traceAgrees: ['The printed moves follow the rules', '출력한 이동은 규칙대로입니다'],
  traceEndsInFailure: ['Your program’s moves before the run failed', '실행이 실패하기 전까지의 이동'],
  runFailed: ['The run failed: {cause}', '실행이 실패했습니다: {cause}'],
  failedAfterTrace: [
    'No wrong move was printed before that. The bug may be in a move that was not printed, such as the next one.',
    '그 전까지 출력한 줄에는 틀린 이동이 없습니다. 바로 다음 이동처럼 출력되지 않은 곳에 원인이 있을 수 있습니다.',
  ],

  printedIntro: [
    'Run your program yourself, in any language, and enter its output to see which known mistakes match.',
    '어떤 언어든 직접 실행한 뒤 출력을 적어 주세요. 그 출력이 나오는 흔한 실수를 찾아 줍니다.',
  ],
  printedForCase: ['For this case, my program printed', '이 케이스를 실행한 내 출력'],
  printedForNext: ['For that input, it printed', '위 입력을 실행한 내 출력'],
  findCandidates: ['Find mistakes', '실수 찾기'],
  narrow: ['Narrow down', '후보 좁히기'],
  saveChange: ['Save the change', '고친 값 저장'],
  itCrashed: ['It crashed', '비정상 종료됨'],
  itPrintedNothing: ['It printed nothing', '아무것도 출력하지 않음'],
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
    'Right so far. Some known mistakes also get these right, so try the next input.',
    '지금까지는 맞았습니다. 실수가 있어도 여기까지는 맞을 수 있으니 다음 입력도 확인해 보세요.',
  ],
  rightOnAll: [
    'These outputs rule out every known mistake, but the program may still have another bug.',
    '흔한 실수에는 하나도 해당하지 않습니다. 다만 다른 버그는 있을 수 있습니다.',
  ],
  noCandidate: ['No known mistake gives these outputs.', '이렇게 출력하는 흔한 실수는 없습니다.'],
  tryTrace: [
    'A trace finds the first wrong move of any program.',
    '트레이스를 비교하면 어떤 프로그램이든 처음 틀린 이동을 찾을 수 있습니다.',
  ],
  candidates: [
    '{count} known mistakes would print the same. They are only candidates; the next input tells them apart.',
    '똑같이 출력하는 흔한 실수가 {count}가지 있습니다. 아직 후보일 뿐이며, 다음 입력으로 가려낼 수 있습니다.',
  ],
  alikeCandidates: [
    '{count} known mistakes would print the same, and no input in the test suite tells them apart.',
    '똑같이 출력하는 흔한 실수가 {count}가지 있고, 테스트 모음으로는 더 가려낼 수 없습니다.',
  ],
  oneCandidate: [
    'One known mistake would print the same. It is only a candidate; try the next input to check it.',
    '똑같이 출력하는 흔한 실수가 하나 있습니다. 아직 후보일 뿐이니 다음 입력으로 확인해 보세요.',
  ],
  lastCandidate: [
    'One known mistake gives every one of these outputs.',
    '지금까지의 출력과 모두 일치하는 흔한 실수는 하나입니다.',
  ],
  watch: ['Watch', '보기'],
  runNext: ['Run it on this input', '이 입력으로 실행하세요'],
  copyInput: ['Copy input', '입력 복사'],

  galleryIntro: [
    'Each mistake is shown on the smallest board in the test suite that it gets wrong. Pick one to watch it.',
    '테스트 모음에서 각 실수가 드러나는 가장 작은 보드입니다. 하나를 골라 재생해 보세요.',
  ],
  galleryEmpty: ['This problem has no known mistakes.', '이 문제에는 등록된 흔한 실수가 없습니다.'],
  instead: ['{got} instead of {expected}', '정답 {expected}, 출력 {got}'],
});

export const say = phrasebook(PHRASES);

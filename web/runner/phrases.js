// Why a run ended as it did, and what worked here but may not on the judge.

export const PHRASES = /** @type {const} */ ({
  exitCode: ['exit code {code}', '종료 코드 {code}'],
  tookTooLong: ['still running after {seconds} s', '{seconds}초가 지나도 끝나지 않음'],
  tooMuchText: ['printed more than {megabytes} MB', '출력이 {megabytes} MB를 넘음'],
  tooMuchMemory: ['ran out of memory', '메모리를 너무 많이 사용함'],
  badIndex: ['index {index} is out of bounds for {type}', '인덱스 {index}: {type} 배열의 범위를 벗어남'],
  badElement: ['an element that does not exist was used: {text}', '없는 원소에 접근함: {text}'],
  badAccess: [
    'an access far outside an array, or through a bad pointer',
    '배열 범위를 크게 벗어났거나 잘못된 포인터를 사용함',
  ],
  badDivision: ['a division by zero', '0으로 나눔'],
  uncaught: ['an uncaught exception: {text}', '처리하지 않은 예외: {text}'],
  noMain: ['there is no main function', 'main 함수가 없음'],
  aborted: ['aborted: a failed assert, or damaged memory', '강제 종료됨: assert 실패 또는 메모리 손상'],

  tooDeep: [
    'the recursion is deeper than the browser allows, or has no end',
    '재귀가 브라우저의 한도보다 깊거나 끝나지 않음',
  ],
  noThreads: ['the browser cannot start threads or processes', '브라우저에서는 스레드나 프로세스를 만들 수 없음'],
  missing: ['{name} is not available in the browser', '브라우저에서는 쓸 수 없음: {name}'],
  noCatching: ['C++ exceptions cannot be caught in the browser', '브라우저에서는 C++ 예외를 catch할 수 없음'],
  gccOnly: [
    'g++ accepts this, but the browser’s clang does not: {text}',
    'g++에서는 되지만 브라우저의 clang에서는 안 됨: {text}',
  ],
  readsBack: [
    'the browser cannot read {name} back after writing it',
    '브라우저에서는 직접 쓴 파일을 다시 읽을 수 없음: {name}',
  ],
  runtimeFailed: ['the language’s runtime failed: {text}', '실행 환경에 문제가 생김: {text}'],

  readsFile: [
    'The input is read from {name}. That file was supplied here, but the judge has none: remove the line that opens it before you submit.',
    '입력을 {name} 파일에서 읽습니다. 여기서는 그 파일을 만들어 주었지만 채점 사이트에는 없으니, 제출하기 전에 그 파일을 여는 줄을 지워 주세요.',
  ],
  writesFile: [
    'The answer was taken from {name}. The judge reads only standard output: remove the line that opens that file before you submit.',
    '답을 {name} 파일에서 읽었습니다. 채점 사이트는 표준 출력만 보니, 제출하기 전에 그 파일을 여는 줄을 지워 주세요.',
  ],
  noReturn: [
    'This function has a return type but returns nothing. That is harmless here, but with g++ it often crashes or loops: make it void.',
    '반환형이 있는데 아무 값도 반환하지 않는 함수입니다. 여기서는 괜찮지만 g++에서는 런타임 에러나 무한 루프가 되기 쉬우니 void로 바꿔 주세요.',
  ],
  nameClash: [
    '{name} is also a name in std. Yours was used here, but g++ may refuse it as ambiguous: another name is safer.',
    'std에도 같은 이름({name})이 있습니다. 여기서는 직접 선언한 쪽을 썼지만 g++에서는 컴파일 에러가 날 수 있으니 이름을 바꾸는 편이 안전합니다.',
  ],
  narrowLong: [
    'long has 32 bits here and 64 with g++ on Linux. If its values can pass 2,147,483,647, write long long.',
    'long은 여기서 32비트이고 리눅스의 g++에서는 64비트입니다. 값이 2,147,483,647을 넘을 수 있다면 long long을 쓰세요.',
  ],
});

// Why a run ended as it did, and what worked here but may not on the judge.

import { PHRASES as CPP } from './cpp/phrases.js';

export const PHRASES = /** @type {const} */ ({
  ...CPP,
  exitCode: ['exit code {code}', '종료 코드 {code}'],
  tookTooLong: ['still running after {seconds} s', '{seconds}초가 지나도 끝나지 않음'],
  tooMuchText: ['printed more than {megabytes} MB', '출력이 {megabytes} MB를 넘음'],
  tooMuchMemory: ['ran out of memory', '메모리를 너무 많이 사용함'],
  uncaught: ['an uncaught exception: {text}', '처리하지 않은 예외: {text}'],

  tooDeep: [
    'the recursion is deeper than the browser allows, or has no end',
    '재귀가 브라우저의 한도보다 깊거나 끝나지 않음',
  ],
  noThreads: ['the browser cannot start threads or processes', '브라우저에서는 스레드나 프로세스를 만들 수 없음'],
  missing: ['the browser does not have {name}', '브라우저에서는 쓸 수 없음: {name}'],
  readsBack: [
    'the browser cannot read {name} back after writing it',
    '브라우저에서는 직접 쓴 파일을 다시 읽을 수 없음: {name}',
  ],
  downloadFailed: [
    'The download did not finish. Check the connection and try again.',
    '다운로드가 끝나지 않았습니다. 연결을 확인한 뒤 다시 시도해 주세요.',
  ],
  runtimeFailed: ['the language’s runtime failed: {text}', '실행 환경에 문제가 생김: {text}'],

  readsFile: [
    'The program reads its input from {name}. That works here, but the judge has no such file: remove the line that opens it before you submit.',
    '입력을 {name} 파일에서 읽습니다. 여기서는 그 파일을 만들어 주었지만 채점 사이트에는 없으니, 제출하기 전에 그 파일을 여는 줄을 지워 주세요.',
  ],
  writesFile: [
    'The program writes its answer to {name}. The judge reads only standard output: remove the line that opens that file before you submit.',
    '답을 {name} 파일에 씁니다. 채점 사이트는 표준 출력만 보니, 제출하기 전에 그 파일을 여는 줄을 지워 주세요.',
  ],
});

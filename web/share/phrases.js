import { phrasebook } from '../lib/language.js';

export const PHRASES = /** @type {const} */ ({
  nothing: ['There is no board to share yet.', '아직 공유할 보드가 없습니다.'],
  preview: ['Preview of the picture', '그림 미리 보기'],
  stepCount: ['Step {position} / {total}', '{position} / {total}단계'],

  still: ['This position', '현재 장면'],
  savePicture: ['Save PNG', 'PNG 저장'],
  copyPicture: ['Copy picture', '그림 복사'],
  pictureNotCopied: [
    'The browser blocked copying. Save the picture instead.',
    '브라우저가 복사를 막았습니다. PNG로 저장해 주세요.',
  ],
  tooLarge: ['The picture is too large for this browser.', '그림이 너무 커서 이 브라우저에서는 만들 수 없습니다.'],

  figure: ['Steps in one figure', '여러 단계를 한 장으로'],
  saveFigure: ['Save figure', '그림 저장'],
  stepRange: ['Steps {from}–{to}', '{from}~{to}단계'],
  manyBoards: [
    'A figure holds at most {most} boards. Choose a shorter range.',
    '그림 한 장에는 보드를 {most}개까지 담을 수 있습니다. 구간을 줄여 주세요.',
  ],

  animation: ['Animation', '애니메이션'],
  from: ['From step', '시작 단계'],
  to: ['To step', '끝 단계'],
  makeGif: ['Save GIF', 'GIF 저장'],
  cancel: ['Cancel', '취소'],
  progress: ['Making the GIF', 'GIF 만드는 중'],
  cap: [
    'A GIF has at most {cap} frames. A long range gets one frame per step, without animation.',
    'GIF는 최대 {cap}프레임입니다. 구간이 길면 애니메이션 없이 단계마다 한 프레임씩 담습니다.',
  ],
  badRange: [
    'Enter whole numbers from 0 to {total}, the smaller one first.',
    '0부터 {total}까지의 정수를 적어 주세요. 끝 단계는 시작 단계보다 커야 합니다.',
  ],
  longRange: [
    '{steps} steps is too many: {cap} frames hold at most {most}.',
    '{steps}단계는 너무 깁니다. {cap}프레임에는 {most}단계까지 담을 수 있습니다.',
  ],
  largeBoard: [
    'This board is so large that at most {most} steps from here can be saved.',
    '보드가 커서 여기서부터 {most}단계까지만 저장할 수 있습니다.',
  ],
  installing: ['The GIF encoder is still being installed…', 'GIF 인코더를 설치하는 중입니다…'],
  making: ['Frame {done} of {count}', '{count}프레임 중 {done}프레임'],
  made: ['Saved: {count} frames, {size} kB.', '저장했습니다. {count}프레임, {size} kB'],
  cancelled: ['Cancelled.', '취소했습니다.'],
  noEncoder: [
    'The GIF encoder could not be loaded. Reload to try again.',
    'GIF 인코더를 불러오지 못했습니다. 새로 고침한 뒤 다시 시도해 주세요.',
  ],

  link: ['Link to this case at this step', '현재 케이스와 단계로 가는 링크'],
  copyLink: ['Copy link', '링크 복사'],
  linkNotCopied: [
    'The browser blocked copying. Copy the selected text yourself.',
    '브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.',
  ],
  embed: ['Player for a blog or web page', '블로그에 넣는 플레이어'],
  copyEmbed: ['Copy HTML', 'HTML 복사'],
  tooLargeToLink: [
    'This case is too large for a link. Share a picture, or send the input as a file.',
    '이 케이스는 너무 커서 링크에 담을 수 없습니다. 그림을 공유하거나 입력을 파일로 보내 주세요.',
  ],
  loopback: [
    'This link opens only on a computer where Noripan is running. For a blog, use a picture.',
    '이 링크는 놀이판을 실행 중인 컴퓨터에서만 열립니다. 블로그에는 그림을 올려 주세요.',
  ],
});

export const say = phrasebook(PHRASES);

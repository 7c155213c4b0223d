// The errors and warnings that only C++ has.

export const PHRASES = /** @type {const} */ ({
  badIndex: ['index {index} is out of bounds for {type}', '인덱스 {index}: {type} 배열의 범위를 벗어남'],
  badElement: ['an element that does not exist was used: {text}', '없는 원소에 접근함: {text}'],
  badAccess: [
    'an access far outside an array, or through a bad pointer',
    '배열 범위를 크게 벗어났거나 잘못된 포인터를 사용함',
  ],
  badDivision: ['a division by zero', '0으로 나눔'],
  noMain: ['there is no main function', 'main 함수가 없음'],
  aborted: ['aborted: a failed assert, or damaged memory', '강제 종료됨: assert 실패 또는 메모리 손상'],
  noCatching: ['C++ exceptions cannot be caught in the browser', '브라우저에서는 C++ 예외를 catch할 수 없음'],
  gccOnly: [
    'g++ accepts this, but the browser’s clang does not: {text}',
    'g++에서는 되지만 브라우저의 clang에서는 안 됨: {text}',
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

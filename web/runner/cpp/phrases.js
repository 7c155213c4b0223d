// The errors and warnings that only C++ has.

export const PHRASES = /** @type {const} */ ({
  badIndex: ['index {index} is out of bounds for {type}', '인덱스 {index}: {type} 배열의 범위를 벗어남'],
  badElement: ['access to an element that does not exist: {text}', '없는 원소에 접근함: {text}'],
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
  endedWithoutReturn: [
    'this function ended without returning a value, which under g++ often crashes or loops: add a return, or make it void',
    '함수가 값을 반환하지 않고 끝남. g++에서는 런타임 에러나 무한 루프가 되기 쉬우니 return을 넣거나 void로 바꿔 주세요',
  ],
  largeLocals: [
    'the local variables need more than the {megabytes} MB of stack that a program has here: make large arrays global',
    '지역 변수가 여기서 쓸 수 있는 스택 {megabytes} MB보다 큼. 큰 배열은 전역으로 옮겨 주세요',
  ],
  noReturn: [
    'This function has no return at its end. C allows that, but if you submit it as C++ and the end is reached, it often crashes or loops: add a return, or make it void.',
    '함수 끝에 return이 없습니다. C에서는 괜찮지만, C++로 제출했을 때 함수 끝까지 실행되면 런타임 에러나 무한 루프가 되기 쉽습니다. return을 넣거나 void로 바꿔 주세요.',
  ],
  missingInclude: [
    'Add {lines} for {names}. The program compiles here without that, but g++ usually gives a compile error.',
    '헤더 없이 쓴 이름이 있습니다({names}). 여기서는 컴파일되지만 g++에서는 대개 컴파일 에러가 나니 다음을 추가해 주세요: {lines}',
  ],
  needsCpp20: [
    'This compiled here only as C++20. Choose C++20 when you submit: as C++17 it may be a compile error.',
    '여기서는 C++20으로만 컴파일되었습니다. C++17로 제출하면 컴파일 에러가 날 수 있으니 C++20을 선택해 주세요.',
  ],
  nameClash: [
    '{name} is also a name in std. Yours was used here, but g++ may reject it as ambiguous, so rename it to be safe.',
    'std에도 같은 이름({name})이 있습니다. 여기서는 직접 선언한 쪽을 썼지만 g++에서는 컴파일 에러가 날 수 있으니 이름을 바꾸는 편이 안전합니다.',
  ],
  narrowLong: [
    'long is 32 bits here but 64 with g++ on Linux. If its values can exceed 2,147,483,647, use long long.',
    'long은 여기서 32비트이고 리눅스의 g++에서는 64비트입니다. 값이 2,147,483,647을 넘을 수 있다면 long long을 쓰세요.',
  ],
});

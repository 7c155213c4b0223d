/// <reference types="emscripten" />
export * from 'pyodide';

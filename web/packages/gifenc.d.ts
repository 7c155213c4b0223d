// gifenc ships no types.
declare module 'gifenc' {
  type Pixels = Uint8Array | Uint8ClampedArray;
  type Palette = number[][];
  type Format = 'rgb565' | 'rgb444' | 'rgba4444';

  interface FrameOptions {
    palette?: Palette;
    /** In milliseconds. */
    delay?: number;
    repeat?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function quantize(rgba: Pixels, maxColors: number, options?: { format?: Format }): Palette;
  export function applyPalette(rgba: Pixels, palette: Palette, format?: Format): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexed: Uint8Array, width: number, height: number, options?: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

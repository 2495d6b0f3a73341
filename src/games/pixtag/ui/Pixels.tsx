import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SPRITE_HEIGHT, SPRITE_WIDTH, spriteSheet } from './art/sprites.ts';

interface PixelsProps {
  image: HTMLCanvasElement;
  /** How much of the image to show, from its top left corner. */
  width?: number;
  height?: number;
  class: string;
  /** Without one it is decoration. */
  label?: string;
}

/** A piece of pixel art in the page. CSS sets its size. */
export function Pixels({
  image,
  width = image.width,
  height = image.height,
  label,
  ...rest
}: PixelsProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, width, height);
    context?.drawImage(image, 0, 0);
  }, [image, width, height]);
  const meaning = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return <canvas ref={canvas} width={width} height={height} class={`pixtag-pixels ${rest.class}`} {...meaning} />;
}

export function Portrait({ costume }: { costume: number }): JSX.Element {
  return <Pixels image={spriteSheet(costume)} width={SPRITE_WIDTH} height={SPRITE_HEIGHT} class="pixtag-portrait" />;
}

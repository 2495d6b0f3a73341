import type { JSX } from 'preact';

export interface IconData {
  /** SVG markup from the build, never from a user. */
  body: string;
  width: number;
  height: number;
}

interface IconProps {
  icon: IconData;
  /** Pixels, user units inside another SVG, or a CSS length. */
  size?: number | string;
  /** Without a label the picture is decoration, and screen readers skip it. */
  label?: string;
  class?: string;
  /** The top left corner, inside another SVG. */
  x?: number;
  y?: number;
}

export function Icon({ icon, size = '1.25em', label, class: extra = '', x, y }: IconProps): JSX.Element {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox={`0 0 ${icon.width} ${icon.height}`}
      x={x}
      y={y}
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
      dangerouslySetInnerHTML={{ __html: icon.body }}
    />
  );
}

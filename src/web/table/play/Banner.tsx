import type { ComponentChildren, JSX } from 'preact';

interface BannerProps {
  /** Buttons, by their labels. */
  actions?: Record<string, () => unknown> | false;
  children: ComponentChildren;
}

/** A line above the board. It takes room of its own, so that it covers nothing. */
export function Banner({ actions, children }: BannerProps): JSX.Element {
  return (
    <p class="banner">
      <span>{children}</span>
      {Object.entries(actions || {}).map(([label, action]) => (
        <button key={label} type="button" class="button small" onClick={action}>
          {label}
        </button>
      ))}
    </p>
  );
}

import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** A drawing as XML. Preact writes an empty attribute as a bare name, which XML does not allow. */
export const toMarkup = (drawing: JSX.Element): string => renderToString(drawing).replaceAll('<path d ', '<path ');

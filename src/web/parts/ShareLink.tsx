import './share.css';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

const LONGEST_QR = 400;

/** A link to scan, copy or send. */
export function ShareLink({ url, label }: { url: string; label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState('');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setSaid('Copied.');
    } catch {
      // Over plain http there is no clipboard, and only the older way works.
      setSaid(document.execCommand('copy') ? 'Copied.' : 'Copy the selected link by hand.');
    }
  };
  return (
    <div class="share">
      {url.length <= LONGEST_QR && <QrCode text={url} />}
      <div>
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={label}
          value={url}
          onFocus={() => field.current?.select()}
        />
        <button type="button" class="button small" onClick={copy}>
          Copy link
        </button>
        {'share' in navigator && (
          <button type="button" class="button small" onClick={() => navigator.share({ url }).catch(() => {})}>
            Send…
          </button>
        )}
        <small role="status">{said}</small>
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { isDesigned } from '../../kit/define/display.ts';
import { isBuiltIn } from '../load-game.ts';
import { Switch } from '../parts/fields.tsx';
import { Glyph } from '../parts/Glyph.tsx';
import { Problem } from './OptionFields.tsx';
import type { PrintChoices } from './print.ts';

const usesLetter = (): boolean => /-(US|CA|MX|PH)$/.test(navigator.language);

/** Print and play, with the house rules that are chosen above it. */
export function PrintFold({ game, rules }: { game: Game; rules: Record<string, unknown> }): JSX.Element | null {
  const [choices, choose] = useState<PrintChoices>({
    paper: usesLetter() ? 'letter' : 'a4',
    lowInk: false,
    backs: true,
  });
  const [problem, setProblem] = useState('');
  const [busy, setBusy] = useState(false);
  if (game.live || !(isBuiltIn(game.info.id) || isDesigned(game))) return null;
  const print = async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setProblem('');
    await import('./print.ts')
      .then(({ downloadPdf }) => downloadPdf(game, rules, choices))
      .catch((error) => setProblem(messageOf(error)));
    setBusy(false);
  };
  return (
    <details class="fold">
      <summary>Print and play</summary>
      <div class="fields">
        <Switch
          label="US Letter paper"
          about="Otherwise it is A4."
          value={choices.paper === 'letter'}
          onChange={(on) => choose({ ...choices, paper: on ? 'letter' : 'a4' })}
        />
        <Switch
          label="Low ink"
          about="Leaves out colours and pictures that only decorate."
          value={choices.lowInk}
          onChange={(lowInk) => choose({ ...choices, lowInk })}
        />
        <Switch
          label="Backs for cards"
          about="For printing on both sides."
          value={choices.backs}
          onChange={(backs) => choose({ ...choices, backs })}
        />
        <button type="button" class="button" aria-disabled={busy} onClick={print}>
          <Glyph name="download" />
          {busy ? 'Making it…' : 'Download a PDF'}
        </button>
        <Problem text={problem} />
      </div>
    </details>
  );
}

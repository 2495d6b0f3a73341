import './setup.css';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { createTable, sendCommand } from '../../client/http.ts';
import type { Variant } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { Refusal, type SeatKind, type Setup } from '../../host/protocol.ts';
import { type Box, openBox } from '../catalog.ts';
import { EXPORTED_GAME } from '../exported.ts';
import { createLocalTable } from '../local/local-table.ts';
import { rememberTable } from '../my-tables.ts';
import { PersonField } from '../parts/fields.tsx';
import { GameBox } from '../parts/GameBox.tsx';
import { Glyph, GlyphButton } from '../parts/Glyph.tsx';
import { Page, Waiting } from '../parts/Page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { companionOf, me, named, type Person } from '../person.ts';
import { navigate, ROOT, type Route } from '../router.ts';
import { changeSettings } from '../settings.ts';
import { HouseRulesFold } from './HouseRulesFold.tsx';
import { Problem, showInvalidField } from './OptionFields.tsx';
import { PrintFold } from './PrintFold.tsx';
import { SeatsField } from './SeatsField.tsx';
import { SoloButtons } from './SoloButtons.tsx';
import { botSeatsOf, checkedSetup, peopleIn, readPreset, seatsFor, USUAL_BOT, withBotSeats } from './seating.ts';
import { useSetupDraft } from './setup-draft.ts';
import { VariantPicker } from './VariantPicker.tsx';
import { soloVariants } from './variants.ts';
import { oneScreenInWords, WAY_GLYPHS, type Way, wayInWords } from './ways.ts';

async function hostOnline(setup: Setup, passphrase?: string): Promise<string> {
  const { id, token } = await createTable(ROOT.href, setup, passphrase);
  rememberTable(id, { game: setup.game, tokens: [token] });
  const seated = await sendCommand(ROOT.href, id, [token], { type: 'join', ...named(me()) });
  if (seated.token) rememberTable(id, { tokens: [token, seated.token] });
  return id;
}

function SetupForm({ box: { game }, place }: { box: Box; place: Route }): JSX.Element {
  const preset = useMemo(() => readPreset(game, [...place.query, ...place.fragment]), [game, place]);
  const [{ rules, oneScreenRules, clock, ways, companions }, change, forget] = useSetupDraft(game, preset);
  const [adjusting, setAdjusting] = useState<Way>();
  const form = useRef<HTMLDivElement>(null);
  const [passphrase, setPassphrase] = useState<string>();
  const [problem, setProblem] = useState(preset.problems.slice(0, 3).join(' '));
  const [busy, setBusy] = useState(false);

  const othersHere = (people: number): Person[] =>
    Array.from({ length: people - 1 }, (_, index) => companions[index] ?? companionOf(me(), index + 1));

  const isOneScreen = (way: Way, seats: SeatKind[]): boolean => way !== 'online' && peopleIn(seats) > 1;

  async function openTable(way: Way, setup: Setup): Promise<string> {
    if (way === 'online') return `t/${await hostOnline(setup, passphrase)}`;
    return `local/${await createLocalTable(setup, [me(), ...othersHere(peopleIn(setup.seats))].map(named))}`;
  }

  const start = async (way: Way, solo?: Variant): Promise<void> => {
    if (busy || showInvalidField(form.current)) return;
    setBusy(true);
    try {
      const seats = solo ? seatsFor(game, 1) : (ways[way] ?? []);
      const chosen = { ...rules, ...(isOneScreen(way, seats) && oneScreenRules), ...solo?.options };
      const path = await openTable(way, checkedSetup(game, seats, chosen, clock));
      forget();
      navigate(path, { replace: true });
    } catch (error) {
      const status = error instanceof Refusal && way === 'online' ? error.status : 0;
      if (status === 401) setPassphrase(passphrase ?? '');
      setProblem(messageOf(error) + (status === 503 ? ' You can still play on this device.' : ''));
      setBusy(false);
    }
  };

  return (
    <div ref={form} class="sheet setup-form">
      <PersonField label="Your name" value={me()} onChange={changeSettings} />
      <VariantPicker game={game} rules={rules} onChange={(changed) => change({ rules: changed })} />
      <SoloButtons game={game} busy={busy} onStart={(variant) => start('alone', variant)} />
      {(Object.keys(ways) as Way[]).map((way) => {
        if (way === 'online' && EXPORTED_GAME) return null;
        const seats = withBotSeats(game, ways[way] ?? [], rules);
        const [title, line] = wayInWords(way, seats, game);
        return (
          <div key={way} class="way" data-way={way}>
            <button
              type="button"
              class={`button ${way === 'alone' && soloVariants(game).length === 0 ? 'primary' : ''}`}
              aria-disabled={busy}
              onClick={() => start(way)}
            >
              <Glyph name={seats.length === 1 && way === 'alone' ? 'play' : WAY_GLYPHS[way]} />
              <span>
                <b>{title}</b> <small>{line}</small>
                {isOneScreen(way, seats) && <small>{oneScreenInWords(game, oneScreenRules)}</small>}
              </span>
            </button>
            {game.info.seats[1] > 1 && (
              <GlyphButton
                glyph="sliders"
                label={`Change the seats (${way === 'alone' ? 'bots' : way})`}
                pressed={adjusting === way}
                onClick={() => setAdjusting(adjusting === way ? undefined : way)}
              />
            )}
            {adjusting === way && (
              <div class="way-seats">
                <SeatsField
                  game={game}
                  seats={seats}
                  botSeats={botSeatsOf(game, rules)}
                  adds={way === 'alone' ? USUAL_BOT : 'human'}
                  onChange={(changed) => change({ ways: { ...ways, [way]: changed } })}
                />
                {way !== 'online' &&
                  othersHere(peopleIn(seats)).map((person, index) => (
                    <PersonField
                      key={index}
                      label={`Player ${index + 2}`}
                      value={person}
                      onChange={(changed) => change({ companions: { ...companions, [index]: changed } })}
                    />
                  ))}
              </div>
            )}
          </div>
        );
      })}
      <Problem text={problem} />
      {passphrase !== undefined && (
        <label class="field">
          <b>This site’s passphrase</b>
          <input type="password" value={passphrase} onInput={(event) => setPassphrase(event.currentTarget.value)} />
        </label>
      )}
      <HouseRulesFold
        game={game}
        rules={rules}
        clock={clock}
        onRules={(changed) => change({ rules: changed })}
        onClock={(seconds) => change({ clock: seconds })}
        oneScreen={ways.shared && { rules: oneScreenRules, onChange: (changed) => change({ oneScreenRules: changed }) }}
      />
      <PrintFold game={game} rules={rules} />
    </div>
  );
}

export default function SetupPage({ place }: { place: Route }): JSX.Element {
  const { value: box, error } = useLoaded(() => openBox(place.path[1] ?? ''), []);
  if (!box) return <Waiting error={error} />;
  const { info } = box.game;
  return (
    <Page title={info.name} cloth={box.ui.cloth} bare wide>
      <div class="setup">
        <div class="setup-game">
          <GameBox info={info} />
          <div>
            <h1>{info.name}</h1>
            <p>{info.blurb}</p>
          </div>
          <p class="row">
            <a class="button quiet small" href={`rules/${info.id}`}>
              <Glyph name="book" />
              How to play
            </a>
            {info.tools?.map((tool) => (
              <a key={tool.id} class="button quiet small" href={`games/${info.id}/${tool.id}`}>
                {tool.name}
              </a>
            ))}
          </p>
        </div>
        <SetupForm box={box} place={place} />
      </div>
    </Page>
  );
}

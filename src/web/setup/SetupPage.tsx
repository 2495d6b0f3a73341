import './setup.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createTable, sendCommand } from '../../client/http.ts';
import { messageOf } from '../../engine/errors.ts';
import { Refusal, type Setup } from '../../host/protocol.ts';
import { type Box, openBox } from '../catalog.ts';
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
import { Problem } from './OptionFields.tsx';
import { SeatsField } from './SeatsField.tsx';
import { botSeatsOf, checkedSetup, peopleIn, readPreset, USUAL_BOT, withBotSeats } from './seating.ts';
import { WAY_GLYPHS, type Way, wayInWords, waysToPlay } from './ways.ts';

async function hostOnline(setup: Setup, passphrase?: string): Promise<string> {
  const { id, token } = await createTable(ROOT.href, setup, passphrase);
  rememberTable(id, { game: setup.game, tokens: [token] });
  const seated = await sendCommand(ROOT.href, id, [token], { type: 'join', ...named(me()) });
  if (seated.token) rememberTable(id, { tokens: [token, seated.token] });
  return id;
}

function SetupForm({ box: { game }, place }: { box: Box; place: Route }): JSX.Element {
  const preset = useMemo(() => readPreset(game, [...place.query, ...place.fragment]), [game, place]);
  const [rules, setRules] = useState(preset.rules);
  const [clock, setClock] = useState(0);
  const [ways, setWays] = useState(() => waysToPlay(game, preset.seats));
  const [adjusting, setAdjusting] = useState<Way>();
  const [companions, setCompanions] = useState<Record<number, Person>>({});
  const [passphrase, setPassphrase] = useState<string>();
  const [problem, setProblem] = useState(preset.problems.slice(0, 3).join(' '));
  const [busy, setBusy] = useState(false);

  const othersHere = (people: number): Person[] =>
    Array.from({ length: people - 1 }, (_, index) => companions[index] ?? companionOf(me(), index + 1));

  const start = async (way: Way): Promise<void> => {
    if (busy) return;
    setBusy(true);
    try {
      const seats = ways[way] ?? [];
      const oneScreen = way !== 'online' && peopleIn(seats) > 1;
      const setup = checkedSetup(game, seats, { ...(oneScreen && game.oneScreenOptions), ...rules }, clock);
      if (way === 'online') return navigate(`t/${await hostOnline(setup, passphrase)}`, { replace: true });
      const people = [me(), ...othersHere(peopleIn(setup.seats))].map(named);
      navigate(`local/${await createLocalTable(setup, people)}`, { replace: true });
    } catch (error) {
      const status = error instanceof Refusal && way === 'online' ? error.status : 0;
      if (status === 401) setPassphrase(passphrase ?? '');
      setProblem(messageOf(error) + (status === 503 ? ' You can still play on this device.' : ''));
      setBusy(false);
    }
  };

  return (
    <div class="sheet setup-form">
      <PersonField label="Your name" value={me()} onChange={changeSettings} />
      {(Object.keys(ways) as Way[]).map((way) => {
        const seats = withBotSeats(game, ways[way] ?? [], rules);
        const [title, line] = wayInWords(way, seats, game);
        return (
          <div key={way} class="way" data-way={way}>
            <button
              type="button"
              class={`button ${way === 'alone' ? 'primary' : ''}`}
              aria-disabled={busy}
              onClick={() => start(way)}
            >
              <Glyph name={seats.length === 1 && way === 'alone' ? 'play' : WAY_GLYPHS[way]} />
              <span>
                <b>{title}</b> <small>{line}</small>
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
                  onChange={(changed) => setWays({ ...ways, [way]: changed })}
                />
                {way !== 'online' &&
                  othersHere(peopleIn(seats)).map((person, index) => (
                    <PersonField
                      key={index}
                      label={`Player ${index + 2}`}
                      value={person}
                      onChange={(changed) => setCompanions({ ...companions, [index]: changed })}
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
      <HouseRulesFold game={game} rules={rules} clock={clock} onRules={setRules} onClock={setClock} />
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

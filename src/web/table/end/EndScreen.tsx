import './end.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameRecord } from '../../../engine/record.ts';
import type { Result } from '../../../host/protocol.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { Avatar } from '../../../kit/ui/players/Avatar.tsx';
import { Glyph, GlyphButton } from '../../parts/Glyph.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { Chances } from '../../replay/Chances.tsx';
import { downloadRecord } from '../../replay/download-record.ts';
import { QuestionsForm, roundToAskAbout } from '../panels/Feedback.tsx';
import type { Panel } from '../panels/titles.ts';
import { type Frame, namesAt } from '../session/frame.ts';
import type { Session } from '../session/session.ts';

function Confetti(): JSX.Element {
  const scrap = (index: number) => ({
    left: `${(index * 37) % 100}%`,
    background: `var(--seat-${index % 7})`,
    animationDelay: `${(index * 53) % 900}ms`,
    animationDuration: `${1800 + ((index * 131) % 1200)}ms`,
  });
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 36 }, (_, index) => (
        <i key={index} style={scrap(index)} />
      ))}
    </div>
  );
}

interface EndScreenProps {
  session: Session;
  frame: Frame;
  result: Result;
  open(panel: Panel): void;
  onHide(): void;
  /** The game's own account of the ending. */
  children: ComponentChildren;
}

export function EndScreen({ session, frame, result, open, onHide, children }: EndScreenProps): JSX.Element {
  const { table, you } = frame;
  const heading = useRef<HTMLHeadingElement>(null);
  const { value: record } = useLoaded<GameRecord | undefined>(
    async () => (await session.request({ type: 'record', round: table.round })).record,
    [table.round],
  );
  const won = you.seats.some((seat) => result.payoffs[seat] > 0);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (you.seats.length > 0) playSound(won ? 'win' : 'lose');
  }, []);
  const replay = session.replayPath(table.round);
  const winners = table.seats.filter((_, seat) => result.payoffs[seat] > 0);

  return (
    <div class="end-cover">
      {won && <Confetti />}
      <section class="end sheet" aria-label="The end of the game">
        <div class="end-winners">
          {winners.map((seat, index) => (
            <span key={index}>
              <Glyph name="crown" />
              <Avatar picture={seat.picture} bot={seat.kind !== 'human'} size={winners.length > 3 ? 40 : 64} />
            </span>
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {result.headline}
        </h2>
        <p class="end-detail">{result.detail}</p>
        {table.story && table.host.acting === null ? null : you.host ? (
          <p class="row">
            <button
              type="button"
              class="button primary"
              onClick={() => session.ask({ type: 'next', round: table.round })}
            >
              Play again
            </button>
            <button type="button" class="button" onClick={() => open('next')}>
              Another game
            </button>
          </p>
        ) : you.members.length > 0 ? (
          <p class="end-detail soft">Stay here: the host picks the next game.</p>
        ) : (
          <p class="row">
            <button type="button" class="button primary" onClick={() => open('join')}>
              Join for the next game
            </button>
          </p>
        )}
        {children}
        {roundToAskAbout(session) === table.round && <QuestionsForm session={session} round={table.round} />}
        {record && session.kind.hasMoves && result.decidedBy !== 'ruling' && (
          <Chances record={record} names={namesAt(table)} hrefOf={(step) => `${replay}#step=${step}`} />
        )}
        <p class="row">
          <a class="button quiet small" href={replay}>
            <Glyph name="play" />
            Replay
          </a>
          <button
            type="button"
            class="button quiet small"
            disabled={!record}
            onClick={() => record && downloadRecord(record)}
          >
            <Glyph name="download" />
            Record
          </button>
          <a class="button quiet small" href="./">
            <Glyph name="home" />
            Home
          </a>
        </p>
        <GlyphButton glyph="eye" label="See the board" onClick={onHide} />
      </section>
    </div>
  );
}

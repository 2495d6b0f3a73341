import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { includes } from '../../../engine/seats.ts';
import { counted } from '../../../engine/words.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { backs, CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { Countdown } from '../../../kit/ui/meters/Countdown.tsx';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { payoff } from '../rules.ts';
import type { Codebreaker, CodebreakerEvent } from '../state/index.ts';
import { lettersOf, RACK } from '../state/letters.ts';
import { Desk, Refusals } from './Desk.tsx';
import { Dials, LetterCard } from './Letters.tsx';

type Props = BoardProps<Codebreaker>;

const MOST_WORDS_SHOWN = 8;

function sound({ type }: CodebreakerEvent): void {
  if (type === 'deal' || type === 'show') playSound('shuffle');
  if (type === 'refused') playSound('bad');
  if (type === 'timeout') playSound('alert');
}

/** All the words, shown together. */
function Showdown({ view: { open }, players }: Props): JSX.Element {
  return (
    <ul class="codebreaker-showdown">
      {open.answers.map(({ word }, seat) => (
        <li key={seat} class={classes('codebreaker-lock', payoff(open, seat) > 0 && 'is-open')}>
          <PlayerTag player={players[seat]} score={word.length} unit="letters" compact>
            {word ? (payoff(open, seat) > 0 ? 'longest!' : undefined) : 'passed'}
          </PlayerTag>
          <Dials word={word} />
          <span class="visually-hidden">{word}</span>
        </li>
      ))}
    </ul>
  );
}

/** A lone player's rack and tries are there for all to see. Rivals' racks are not. */
function Onlooker({ view: { open }, log, players }: Props): JSX.Element {
  const refused = log.flatMap((event) => (event.type === 'refused' ? event.word : []));
  return (
    <div class="codebreaker-desk">
      <div class="codebreaker-lock">
        <Dials word="" />
      </div>
      <p class="codebreaker-note">
        <Refusals words={refused} />
      </p>
      <div class="codebreaker-rack">
        {open.watched?.map((card) => <LetterCard key={card} card={card} />) ??
          players.map(({ name }, seat) => <CardRow key={seat} cards={backs(RACK)} label={name} width={56} />)}
      </div>
    </div>
  );
}

export function Board(props: Props): JSX.Element {
  const { view, events, frame, players, timer, revealed } = props;
  const { open, own, seat } = view;
  useEffect(() => events.forEach(sound), [frame]);
  if (open.answers.length > 0) return <Showdown {...props} />;
  return (
    <div class="codebreaker">
      <div class="codebreaker-people">
        {players.map((player, other) => (
          <PlayerTag key={other} player={player} me={other === seat} active={includes(open.acting, other)} compact>
            {revealed ? lettersOf(revealed[other].rack) : includes(open.acting, other) ? 'thinking' : 'ready'}
          </PlayerTag>
        ))}
      </div>
      <Countdown timer={timer} shape="bar" />
      {own ? (
        <Desk key={lettersOf(own.rack)} {...props} own={own} done={!includes(open.acting, seat)} />
      ) : (
        <Onlooker {...props} />
      )}
    </div>
  );
}

export function Ending({ view: { open }, players }: Props): JSX.Element {
  return (
    <ul class="codebreaker-answers">
      {open.answers.map(({ rack, word, longest }, seat) => (
        <li key={seat}>
          <span>
            <b>
              <bdi>{players[seat].name}</bdi>
            </b>{' '}
            {word ? 'played' : 'passed'} <b>{word}</b>
          </span>
          <span class="codebreaker-rack">
            {rack.map((card) => (
              <LetterCard key={card} card={card} />
            ))}
          </span>
          <span>
            Longest, at {counted(longest[0].length, 'letter')}: {longest.slice(0, MOST_WORDS_SHOWN).join(', ')}
            {longest.length > MOST_WORDS_SHOWN && ` and ${longest.length - MOST_WORDS_SHOWN} more`}
          </span>
        </li>
      ))}
    </ul>
  );
}

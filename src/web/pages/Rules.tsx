import './rules.css';
import type { JSX } from 'preact';
import type { RulesPage } from '../../kit/ui/board.ts';

/** A game's rules, on a page of their own or at the table. `Heading` is one level below the title there. */
export function Rules({ rules, Heading }: { rules: RulesPage; Heading: 'h2' | 'h3' }): JSX.Element {
  return (
    <div class="rules">
      <p class="rules-aim">{rules.aim}</p>
      {rules.sections.map(({ title, body }) => (
        <section key={title}>
          <Heading>{title}</Heading>
          {body}
        </section>
      ))}
      {rules.rulings.length > 0 && (
        <section>
          <Heading>Our rulings</Heading>
          <p class="soft">Where the designer’s rules are silent, this is how we play.</p>
          <ul>
            {rules.rulings.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </section>
      )}
      <section>
        <Heading>By keyboard</Heading>
        <p>{rules.keys}</p>
      </section>
      <p class="soft">{rules.credit}</p>
    </div>
  );
}

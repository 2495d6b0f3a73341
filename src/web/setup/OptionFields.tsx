import './fields.css';
import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import {
  type DataOption,
  type NumberOption,
  notesOf,
  type OptionSpec,
  type OptionSpecs,
  readOption,
  type StepsOption,
} from '../../engine/options.ts';
import { download, readOptionFiles } from '../../kit/ui/browser/files.ts';
import { Caption, ChoiceField, FileButton, Select, Switch } from '../parts/fields.tsx';
import type { HouseRules } from './seating.ts';

interface OptionProps<Spec> {
  name: string;
  spec: Spec;
  value: unknown;
  onChange(value: unknown): void;
}

function useProblem({ spec, value }: OptionProps<OptionSpec>): string {
  return useMemo(() => {
    try {
      readOption(`“${spec.label}”`, spec, value);
      return '';
    } catch (error) {
      return messageOf(error);
    }
  }, [spec, value]);
}

/** Takes the player to the first field that says it is wrong, if there is one. Its own message is then the only one. */
export function showInvalidField(form: Element | null): boolean {
  const field = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (!field) return false;
  for (const fold of form?.querySelectorAll('details') ?? []) if (fold.contains(field)) fold.open = true;
  field.focus();
  field.scrollIntoView({ block: 'center' });
  return true;
}

export function Problem({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

function TypedField(props: OptionProps<NumberOption | StepsOption>): JSX.Element {
  const { spec, value, onChange } = props;
  const id = useId();
  const problem = useProblem(props);
  const isNumber = spec.kind === 'number';
  return (
    <div class="field">
      <Caption id={id} label={spec.label} about={spec.about} />
      <input
        id={id}
        class={isNumber ? 'number' : 'steps'}
        {...(isNumber
          ? { type: 'number', min: spec.min, max: spec.max, step: spec.fractions ? 'any' : 1 }
          : { type: 'text' })}
        aria-describedby={`${id}-about`}
        aria-invalid={problem !== ''}
        value={Array.isArray(value) ? value.join(', ') : String(value)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {isNumber && spec.presets && (
        <div class="row">
          {spec.presets.map((preset) => (
            <button
              key={preset.value}
              type="button"
              class={`button small ${String(value) === String(preset.value) ? 'primary' : 'quiet'}`}
              aria-pressed={String(value) === String(preset.value)}
              onClick={() => onChange(preset.value)}
            >
              {preset.label}
            </button>
          ))}
        </div>
      )}
      <Problem text={problem} />
    </div>
  );
}

// UTF-16 takes two bytes for each of the million characters that an option may have.
const MOST_NOTES = 20;
const MOST_FILE_MEGABYTES = 2;

function DataField(props: OptionProps<DataOption>): JSX.Element {
  const { name, spec, onChange } = props;
  const id = useId();
  const [unread, setUnread] = useState('');
  const problem = useProblem(props);
  const text = String(props.value);
  const presets = spec.presets ?? [{ name: 'usual', label: 'The usual one', text: spec.default }];
  const chosen = presets.findIndex((preset) => preset.text === text || preset.name === text);
  const choices = presets.map(({ label }, value) => ({ value, label }));
  // A look at a preset must not cost the player their own text.
  const own = useRef<string>(undefined);
  if (chosen < 0) own.current = text;
  if (own.current !== undefined) choices.push({ value: -1, label: 'Your own' });
  const shown = presets[chosen]?.text ?? text;
  const [fileNotes, setFileNotes] = useState<string[]>([]);
  const notes = useMemo(() => (chosen < 0 ? notesOf(spec, text) : []), [spec, text, chosen]);
  const change = (next: string, notesOnFile: string[] = []): void => {
    setUnread('');
    setFileNotes(notesOnFile);
    onChange(next);
  };
  return (
    <div class="field">
      <Caption id={id} label={spec.label} about={spec.about} />
      <Select
        id={id}
        value={chosen}
        choices={choices}
        onChange={(index) => change(presets[index]?.text ?? own.current ?? text)}
      />
      <div class="row">
        <FileButton
          label="Open a file"
          accept={spec.accept}
          multiple={spec.link !== undefined}
          onFile={(_file, all) =>
            readOptionFiles(spec, all, MOST_FILE_MEGABYTES).then(
              (read) => change(read.text, read.notes),
              (error) => setUnread(messageOf(error)),
            )
          }
        />
        <button
          type="button"
          class="button quiet small"
          onClick={() => download(name + spec.accept.split(',')[0], shown)}
        >
          Save a copy
        </button>
      </div>
      <details>
        <summary>Edit as text</summary>
        <textarea
          aria-label={`${spec.label}, as text`}
          aria-invalid={problem !== ''}
          rows={8}
          wrap="off"
          spellcheck={false}
          value={shown}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </details>
      <Problem text={unread || problem} />
      {[...fileNotes, ...notes].slice(0, MOST_NOTES).map((note) => (
        <small key={note} role="status">
          {note}
        </small>
      ))}
    </div>
  );
}

function OptionField({ spec, ...props }: OptionProps<OptionSpec>): JSX.Element {
  const { label, about } = spec;
  switch (spec.kind) {
    case 'flag':
      return <Switch label={label} about={about} value={props.value === true} onChange={props.onChange} />;
    case 'choice':
      return (
        <ChoiceField label={label} about={about} value={props.value} choices={spec.choices} onChange={props.onChange} />
      );
    case 'data':
      return <DataField spec={spec} {...props} />;
    default:
      return <TypedField spec={spec} {...props} />;
  }
}

interface OptionFieldsProps {
  specs: OptionSpecs;
  rules: HouseRules;
  onChange(rules: HouseRules): void;
}

/** A form for any game's options, from their schema. Those of a group are folded away. */
export function OptionFields({ specs, rules, onChange }: OptionFieldsProps): JSX.Element {
  const groups = new Set(Object.values(specs).flatMap(({ group }) => group ?? []));
  const fieldsOf = (group?: string): JSX.Element[] =>
    Object.entries(specs)
      .filter(([, spec]) => spec.group === group)
      .map(([name, spec]) => (
        <OptionField
          key={name}
          name={name}
          spec={spec}
          value={rules[name] ?? spec.default}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ));
  return (
    <>
      {fieldsOf()}
      {[...groups].map((group) => (
        <details key={group} class="fold">
          <summary>{group}</summary>
          {fieldsOf(group)}
        </details>
      ))}
    </>
  );
}

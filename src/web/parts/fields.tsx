import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { DEFAULT_TABLE_LIMITS } from '../../host/environment.ts';
import { Avatar, PICTURE_NAMES } from '../../kit/ui/players/Avatar.tsx';
import { animalName, type Person } from '../person.ts';

interface FieldProps<Value> {
  label: string;
  about?: string;
  value: Value;
  onChange(value: Value): void;
}

export function Caption({ id, label, about }: { id: string; label: string; about?: string }): JSX.Element {
  return (
    <div class="caption">
      <label for={id}>{label}</label>
      <small id={`${id}-about`}>{about}</small>
    </div>
  );
}

export function Switch({ label, about, value, onChange }: FieldProps<boolean>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <Caption id={id} label={label} about={about} />
      <input
        id={id}
        class="switch"
        type="checkbox"
        aria-describedby={`${id}-about`}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

interface SelectProps<Value> {
  id?: string;
  /** For a list with no caption. */
  label?: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(value: Value): void;
}

export function Select<Value>({ id, label, value, choices, onChange }: SelectProps<Value>): JSX.Element {
  return (
    <select
      id={id}
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
    >
      {choices.map((choice) => (
        <option key={choice.label} value={String(choice.value)}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function ChoiceField<Value>({ label, about, ...select }: FieldProps<Value> & SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <Caption id={id} label={label} about={about} />
      <Select id={id} {...select} />
    </div>
  );
}

/** A name, and a picture that opens the choice of pictures. */
export function PersonField({ label, value, onChange }: FieldProps<Person>): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  return (
    <div class="person-field">
      <button
        type="button"
        class="picture"
        aria-label={`Picture: ${PICTURE_NAMES[value.picture]}. Change it`}
        aria-expanded={choosing}
        onClick={() => setChoosing(!choosing)}
      >
        <Avatar picture={value.picture} size={44} />
      </button>
      <label>
        <span>{label}</span>
        <input
          type="text"
          autocomplete="off"
          maxLength={DEFAULT_TABLE_LIMITS.nameLength}
          placeholder={animalName(value.picture)}
          value={value.name}
          onInput={(event) => onChange({ ...value, name: event.currentTarget.value })}
        />
      </label>
      {choosing && (
        <div class="pictures">
          {PICTURE_NAMES.map((name, picture) => (
            <button
              key={name}
              type="button"
              class="picture"
              aria-label={name}
              aria-pressed={picture === value.picture}
              onClick={() => onChange({ ...value, picture })}
            >
              <Avatar picture={picture} size={44} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

interface FileButtonProps {
  label: string;
  accept: string;
  /** Several files may be chosen, and `all` has them. */
  multiple?: boolean;
  onFile(file: File, all: File[]): void;
}

export function FileButton({ label, accept, multiple, onFile }: FileButtonProps): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file, [...(input.files ?? [])]);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  };
  return (
    <label class="button small file-button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        multiple={multiple}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

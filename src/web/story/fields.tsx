import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Member } from '../../host/protocol.ts';
import type { Scene } from '../../host/story-protocol.ts';

interface TextFieldProps {
  label: string;
  value: string;
  most: number;
  placeholder?: string;
  /** The id of a list of suggestions. */
  list?: string;
  onChange(value: string): void;
}

export function TextField({ label, value, most, placeholder, list, onChange }: TextFieldProps): JSX.Element {
  return (
    <label class="story-field">
      {label}
      <input
        type="text"
        autocomplete="off"
        maxLength={most}
        {...{ value, placeholder, list }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

type Helper = NonNullable<Scene['helper']>;

export const NO_HELPER_YET: Helper = { name: '', how: '' };

export function HelperFields(props: {
  helper: Helper;
  members: readonly Member[];
  onChange(helper: Helper): void;
}): JSX.Element {
  const { helper, members, onChange } = props;
  const list = useId();
  return (
    <>
      <TextField
        label="Who helps"
        value={helper.name}
        most={100}
        list={list}
        onChange={(name) => onChange({ ...helper, name })}
      />
      <datalist id={list}>
        {members.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      <TextField
        label="With what"
        value={helper.how}
        most={500}
        placeholder="A stolen keycard"
        onChange={(how) => onChange({ ...helper, how })}
      />
    </>
  );
}

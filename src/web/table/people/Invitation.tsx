import type { JSX } from 'preact';
import { getSite } from '../../../client/http.ts';
import { ShareLink } from '../../parts/ShareLink.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { PAGES, ROOT } from '../../router.ts';

const WARNINGS = {
  local:
    'This link works only on this computer. For phones on the same network, start Tablecloth with --host 0.0.0.0. For friends elsewhere, give it a --public-url.',
  network:
    'This link works only on the same network (the same Wi-Fi). For friends elsewhere, start Tablecloth with a --public-url.',
  public: '',
};

/** A link to a page of this site as other people can reach it, with a warning where few can. */
export function Invitation({
  path,
  label = 'The link to this table',
}: {
  path: string;
  label?: string;
}): JSX.Element | null {
  const { value: site, error } = useLoaded(() => getSite(ROOT.href), []);
  if (!site && !error) return null;
  const warning = site && WARNINGS[site.reach];
  return (
    <>
      <ShareLink url={site?.url ? new URL(path, site.url).href : PAGES + path} label={label} />
      {warning && <p class="notice">{warning}</p>}
    </>
  );
}

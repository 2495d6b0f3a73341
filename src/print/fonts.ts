import regular from '@expo-google-fonts/nunito/400Regular/Nunito_400Regular.ttf?url';
import bold from '@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf?url';
import wideRegular from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?url';
import wideBold from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf?url';
import type { Typefaces } from './pdf.ts';

/** Nunito, as on the screen, and DejaVu for Greek, Armenian, Georgian and signs. */
export async function loadTypefaces(read: (url: URL) => Promise<Uint8Array>): Promise<Typefaces> {
  const [a, b, c, d] = await Promise.all(
    [regular, bold, wideRegular, wideBold].map((file) => read(new URL(file, import.meta.url))),
  );
  return [
    [a, b],
    [c, d],
  ];
}

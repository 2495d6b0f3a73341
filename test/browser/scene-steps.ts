import type { Page } from 'playwright-core';
import type { DeviceOptions, Site } from '../support/browser.ts';
import { button } from './steps.ts';
import { pause } from './taps.ts';

export const sceneForm = (page: Page) => page.getByRole('dialog', { name: 'Set a scene' });

export const firstText = (page: Page) => sceneForm(page).locator('.fold .story-field input').first();

export const savedScenes = (page: Page) => page.locator('.story-saved > div > .button').allInnerTexts();

/** A game master with the form for a scene open. */
export async function openSceneForm(site: Site, options?: DeviceOptions) {
  const page = await site.device('story', options);
  await button(page, 'Open a table for my group').click();
  await button(page, 'Set a scene').waitFor();
  if (options?.guarded) await pause();
  await button(page, 'Set a scene').click();
  await firstText(page).waitFor();
  return page;
}

export async function writeScene(page: Page, title: string, text: string) {
  await sceneForm(page).getByLabel('The scene').fill(title);
  await firstText(page).fill(text);
}

export async function saveScene(page: Page, title: string, text: string) {
  await writeScene(page, title, text);
  await button(page, 'Save for later').click();
  await page.getByText(`Saved: ${title}`).waitFor();
}

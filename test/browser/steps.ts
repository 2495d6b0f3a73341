import type { Page } from 'playwright-core';
import { board } from '../support/browser.ts';

/** For `expect.poll`, whose own limit is too short for a busy machine. */
export const PATIENTLY = { timeout: 45_000 };

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: item, exact: true }).click();
}

export const closeDialog = (page: Page) => page.keyboard.press('Escape');

/** Waits until a text is on show. */
export const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).locator('visible=true').first().waitFor();

export const pileOf = (page: Page) => board(page).locator('[data-point=pile]').getAttribute('aria-label');

export const drawBug = (page: Page) => board(page).locator('[data-point=pile]').press('Enter');

export async function resign(page: Page) {
  await fromMenu(page, 'Resign');
  await button(page, 'Resign').click();
}

// The page's language. It is English until `loadLanguage` is called, and on the pages that never call it.
import { type AppMessages, app, en } from '../../messages/en.js';
import type { Messages } from '../../messages/types.js';
import { recall, remember } from './storage.js';

/** Each in its own words. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  zh: '简体中文',
} as const;

export type Language = keyof typeof LANGUAGES;

/** From the build. Each is a module of its own, so that the page and the coach's worker can share one copy. */
declare const LANGUAGE_FILES: Readonly<Partial<Record<Language, string>>>;

/** The service worker answers from it. */
const CACHE = 'mastermind-languages';

export let say: Messages & AppMessages = { ...en, ...app };

/** The address of the language's module, unless that is English. */
export let languageUrl: string | undefined;

/** Undefined while the browser's is followed. */
export function chosenLanguage(): Language | undefined {
  return asLanguage(recall('localStorage', 'language'));
}

/** Resolves to whether it could be loaded. If not, the page stays in the one that it has. */
export async function loadLanguage(chosen: Language | undefined): Promise<boolean> {
  const language = chosen ?? navigator.languages.map(asLanguage).find(Boolean) ?? 'en';
  const file = LANGUAGE_FILES[language];
  const url = file && new URL(file, document.baseURI).href;
  try {
    const module = url ? await import(/* @vite-ignore */ url) : { en, app };
    [say, languageUrl] = [{ ...module[language], ...module.app }, url];
  } catch {
    return false;
  }
  document.documentElement.lang = language === 'en' ? language : say.locale;
  // On a first visit no service worker has seen it pass.
  if (url)
    window.caches
      ?.open(CACHE)
      .then((cache) => cache.add(url))
      .catch(() => {});
  return true;
}

export async function chooseLanguage(chosen: Language | undefined): Promise<boolean> {
  const isLoaded = await loadLanguage(chosen);
  if (isLoaded) remember('localStorage', 'language', chosen ?? '');
  return isLoaded;
}

function asLanguage(tag: string | undefined): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find(
    (language) => language === tag?.toLowerCase().split('-')[0],
  );
}

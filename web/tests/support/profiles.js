// Browser contexts that outlive a test. A new one must download and compile everything again, which costs more than most tests do.

/** A worker's contexts, one for each set of options. */
export class Profiles {
  #browser;
  #profiles = new Map();

  constructor(browser) {
    this.#browser = browser;
  }

  /** Returns a profile with nothing stored, and with these WebAssembly files compiled. */
  async take(options, modules) {
    const key = JSON.stringify(options);
    if (!this.#profiles.get(key)?.isOpen) this.#profiles.set(key, await this.#open(options, modules));
    const profile = this.#profiles.get(key);
    await profile.holder.evaluate(() => localStorage.clear());
    return profile;
  }

  async #open(options, modules) {
    const context = await this.#browser.newContext(options);
    // Pages in one process share a module's machine code for as long as one of them holds it.
    const holder = await context.newPage();
    await holder.goto('licences.txt');
    await holder.evaluate(async (names) => {
      if (names.some((name) => name.startsWith('packages/'))) await (await import('./lib/packages.js')).packagesReady();
      window.held = await Promise.all(names.map((name) => WebAssembly.compileStreaming(fetch(name))));
    }, modules);
    return new Profile(context, holder);
  }
}

const spoiled = new WeakSet();

/** Ends a context with its test. For what cannot be undone: a clock, or a script added to the whole context. */
export const doNotReuse = (context) => spoiled.add(context);

class Profile {
  isOpen = true;
  #lasting;

  constructor(context, holder) {
    this.context = context;
    this.holder = holder;
  }

  /** The site, in a page that stays open from test to test. */
  async lastingPage() {
    if (!this.#lasting) {
      this.#lasting = await this.context.newPage();
      await this.#lasting.goto('./');
    }
    return this.#lasting;
  }

  /** Undoes what a test did. */
  async release() {
    const { context } = this;
    if (spoiled.has(context)) {
      this.isOpen = false;
      return context.close();
    }
    const pages = context.pages().filter((page) => page !== this.holder && page !== this.#lasting);
    await Promise.all(pages.map((page) => page.close()));
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    await context.clearPermissions();
    context.removeAllListeners('request');
  }
}

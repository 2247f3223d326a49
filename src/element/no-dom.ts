// The entry under the `worker` condition. With `browser` beside it, Lit would look for a DOM as soon as it loaded.

/** Defines nothing, so that code which a server shares with its pages can import the element. */
export class MastermindBoard {}

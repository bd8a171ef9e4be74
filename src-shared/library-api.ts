/** What the renderer can ask of main about a project's props, images and structures. */
export type LibraryRequests = Record<never, never>;

// What the server sends: `view.rs` makes it. Messages and commands are in Discord's own shapes.

export interface Named { id: string; name: string }

/** `here` is true in the server that is on show. */
export interface Channel extends Named { archived: boolean; here: boolean; type: number }

export interface Role extends Named { holders: string[] }

export interface ServerEvent { name: string; scheduled_start_time: string }

export interface Choice { name: string; name_localizations?: Record<string, string>; value: string | number }

export interface View {
  you: string;
  channel: string;
  language: string;
  bot: Named;
  players: Named[];
  /** The ids of the people whose names this player's device can draw here. */
  known: string[];
  channels: Channel[];
  /** The ids of the application's emoji. */
  emoji: string[];
  roles: Role[];
  /** The server's calendar. */
  events: ServerEvent[];
  /** The bot's latest answer to this player's autocomplete. */
  suggested: Choice[];
  languages: string[];
  welcome: { text: string; example: string };
  commands: Option[];
  /** The commands in a person's context menu. */
  userCommands: Option[];
  messages: Message[];
}

/** A command, a subcommand or one of their options. */
export interface Option {
  type: number;
  name: string;
  name_localizations?: Record<string, string>;
  description: string;
  description_localizations?: Record<string, string>;
  required?: boolean;
  options?: Option[];
  choices?: Choice[];
  autocomplete?: boolean;
  min_value?: number | null;
  max_value?: number | null;
}

export interface Message {
  id: string;
  content: string;
  embeds: Embed[];
  attachments: Attachment[];
  components: { components: Control[] }[];
  used: { by: string; command: string } | null;
  private: boolean;
  loading: boolean;
  edited: boolean;
  pinged: boolean;
}

export interface Attachment { id: string; filename: string; description?: string | null }

export interface Embed {
  color?: number;
  author?: { name: string };
  title?: string;
  description?: string;
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url: string };
  thumbnail?: { url: string };
  footer?: { text: string };
}

export interface Labelled { label?: string; emoji?: { id?: string; name?: string } }

export interface Item extends Labelled { value: string; description?: string; default?: boolean }

/** A button or a menu. */
export interface Control extends Labelled {
  type: number;
  style?: number;
  custom_id?: string;
  url?: string;
  disabled?: boolean;
  placeholder?: string;
  min_values?: number;
  max_values?: number;
  options?: Item[];
  channel_types?: number[];
  default_values?: { id: string | number }[];
}

/** What a tab can ask for: `socket.rs` takes it. */
export type Request =
  | { look: { player: string; channel: string } }
  | { speak: string }
  | { type: string }
  | { complete: string }
  | { press: { message: string; control: string; values: string[] } }
  | { use: { command: string; target: string } }
  | { dismiss: string };

export type Send = (request: Request) => void;

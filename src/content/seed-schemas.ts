import { z } from 'zod';
import {
  type Card,
  COLOURS,
  type Explorer,
  FLOORS,
  MAX_DICE,
  type RulePart,
  type RuleText,
  SIDES,
  type Tile,
  TOP_STEP,
  TRAITS,
} from '../rules/index.ts';

const id = z.string().regex(/^[a-z]+(-[a-z]+)*$/, 'must be lower case, with hyphens between words');
const text = z.string().min(1);
const countSchema = z.int().min(0);
/** The screens have room for one digit of a haunt's number. */
export const digitSchema = countSchema.max(9);
export const diceSchema = z.int().min(1).max(MAX_DICE);
const trait = z.enum(TRAITS);
const stepChanges = z.partialRecord(trait, z.int());
const source = z.strictObject({ note: text, comparedOnGitHub: z.array(text) });
/** One entry for each total of two dice. */
export const twoDiceTable = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> =>
  z.array(entry).length(5);

const explorer: z.ZodType<Explorer> = z.strictObject({
  id,
  name: text,
  colour: z.enum(COLOURS),
  traits: z.record(
    trait,
    z.strictObject({ track: z.array(diceSchema).length(TOP_STEP), startStep: z.int().min(1).max(TOP_STEP) }),
  ),
});

const tile: z.ZodType<Tile> = z.strictObject({
  id,
  name: text,
  floors: z.array(z.enum(FLOORS)).min(1),
  doors: z.array(z.enum(SIDES)).min(1),
  starting: z.boolean(),
  symbol: z.enum(['omen', 'event', 'item']).nullable(),
  stairsTo: id.optional(),
  chuteTo: id.optional(),
  fallTo: id.optional(),
});

const card: z.ZodType<Card> = z.strictObject({
  id,
  name: text,
  deck: z.enum(['omen', 'item']),
  kind: z.enum(['item', 'companion', 'affliction']).default('item'),
  droppable: z.boolean().default(true),
  tradable: z.boolean().default(true),
  stealable: z.boolean().default(true),
  onGain: stepChanges.optional(),
  onLose: stepChanges.optional(),
  weapon: z.strictObject({ trait, dice: diceSchema, ranged: z.boolean() }).optional(),
  attackWith: trait.optional(),
  armor: countSchema.optional(),
  mentalAsPhysical: z.boolean().optional(),
  pulls: z.strictObject({ roll: z.strictObject({ trait, under: countSchema }).optional() }).optional(),
  reminder: text.optional(),
});

const ORIGINS = ['haunt', 'base', 'ruling', 'house'] as const;
const when = z.record(z.string(), z.string()).optional();
const displayText = text
  .regex(/^[ -[\]-}]+$/, 'must be plain ASCII that the display can show')
  .refine((words) => !/\S{17}/.test(words), 'has a word too long for a 16-column display')
  .optional();

/** The file names a part's origin as the key of its text. */
const part = z
  .strictObject({
    haunt: displayText,
    base: displayText,
    ruling: displayText,
    house: displayText,
    when,
    secret: id.optional(),
  })
  .transform((written, context): RulePart => {
    const [origin, another] = ORIGINS.filter((each) => written[each]);
    if (!origin || another) {
      context.addIssue(`needs exactly one of ${ORIGINS.join(', ')}`);
      return z.NEVER;
    }
    const { when, secret } = written;
    return { origin, text: written[origin] as string, ...(when && { when }), ...(secret && { secret }) };
  });

const rules: z.ZodType<RuleText[]> = z.array(
  z.strictObject({ id: z.string().regex(/^[A-Z]\d+$/), title: text.max(16), parts: z.array(part).min(1) }),
);

const brief = z
  .array(
    z.preprocess(
      (each) => (typeof each === 'string' ? { text: each } : each),
      z.strictObject({ text, when }),
    ),
  )
  .min(1);
const ending = z.array(text).min(1);

export const hauntFile = z.strictObject({
  // 0, 8 and 9 are the home screen's own keys.
  number: z.int().min(1).max(7),
  name: text,
  omen: id,
  rooms: z.array(id).min(1),
  briefs: z.strictObject({ heroes: brief, traitor: brief }),
  endings: z.strictObject({ heroes: ending, traitor: ending }),
  rules,
});

export const explorersFile = z.strictObject({ source, explorers: z.array(explorer) });
export const tilesFile = z.strictObject({ source, tiles: z.array(tile) });
export const cardsFile = z.strictObject({ source, cards: z.array(card) });
export const rulesFile = z.strictObject({ rules });

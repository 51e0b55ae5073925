// Written by src/web/types.rs. Do not edit.

export type About = {
/**
 * Where candidates say that they met it.
 */
reported: string | null,
/**
 * In Markdown.
 */
statement: string,
/**
 * How many it has.
 */
hints: number, id: string, title: string, difficulty: string | null, topic: string | null, lists: Array<string>, tags: Array<string>, pattern: string | null, leetcode: number | null, importance: number | null, prerequisites: Array<string>, };

export type Advanced = { "kind": "going", view: MockView, } | { "kind": "over", debrief: MockDebrief, };

export type Advised = { next: Next, };

export type AnswerMark = "had-it" | "partly" | "missed";

export type Approach = { id: string, idea: string, time: string, space: string,
/**
 * One line, for tables.
 */
why: string,
/**
 * It is right, and runs out of time on the largest inputs.
 */
too_slow: boolean,
/**
 * It passes, and is a power of some variable worse than is expected.
 */
slower: boolean, steps: Array<string>, time_why: string | null, space_why: string | null, notes: string | null, };

export type Assessment = { overall: string, reasons: Array<string>, practice: Array<string>, };

export type Attempt = { id: number,
/**
 * Seconds since 1970.
 */
at: number, problem: string, language: string, solution: string, command: string, verdict: string, passed: number, total: number, time_ns: number, hints: number, };

export type AttemptSource = { id: number, source: string, };

export type Branch = {
/**
 * `None` for a marked place that has no node.
 */
value: number | null, is_marked: boolean, leads_to_mark: boolean, children: [Branch | null, Branch | null], };

export type CallList = {
/**
 * The constructor, and the last calls.
 */
shown: Array<ShownCall>,
/**
 * How many stand between the two.
 */
left_out: number, };

export type CaseResult = { name: string, input: string, verdict: Verdict,
/**
 * 0 if the call never returned, or the case is hidden.
 */
time_ns: number, missing: number, unexpected: number, duplicated: number, message: string, line?: number | null, stdout: string, stderr: string, graded: boolean, points: number,
/**
 * From here on, kept for the first failure only.
 */
expected?: Value | null,
/**
 * Null if the call did not return.
 */
actual?: Value | null,
/**
 * The input's fields, by name.
 */
figures?: Array<[string, Figure]>, detail?: Detail | null,
/**
 * The start of the text that a codec made.
 */
encoded?: string | null, };

export type Cell = { "plain": string } | { "culprit": string } | { "line": string };

/**
 * A stretch of a linked list.
 */
export type Chain = {
/**
 * The index of the first that is kept.
 */
start: number, values: Array<number>,
/**
 * For each, the index that its `random` leads to. Empty for a plain list.
 */
random: Array<number | null>, length: number,
/**
 * The index and the value of the node that the last one links back to.
 */
cycle: [number, number] | null,
/**
 * An index, which may be just past the end.
 */
marked: number | null, };

export type Checked = {
/**
 * The problem's.
 */
title: string, results: [SolutionResult],
/**
 * The failure is of a kind that `why` may explain.
 */
suggests_why: boolean, look_back: LookBack | null, };

export type CompareRequest = { problem: string,
/**
 * As it is saved.
 */
file: string, time_claims: Array<string>, space_claims: Array<string>, };

export type Comparison = { claims: Array<TestedClaim>, address: string, };

/**
 * Two valid inputs that are one small change apart.
 */
export type Contrast = { failing: Example, passing: Example, };

export type CopyRequest = { file: string, text: string, };

/**
 * A failing input that kata found or shrank.
 */
export type Counterexample = { input: Record<string, Value>, expected: Value,
/**
 * Null if the call did not return.
 */
actual: Value,
/**
 * A cases file that shows the failure.
 */
yaml: string,
/**
 * Shrinking ran out of time.
 */
unfinished: boolean, };

export type Day = { date: string,
/**
 * The length of the mock interview that it starts with, if that is still to do.
 */
mock_minutes: number | null,
/**
 * What is still to do.
 */
problems: Array<Item>, };

/**
 * Enough of a failure to show it in full.
 */
export type Detail = { "items": { noun: string, groups: Array<Group>, } } | { "figures": { figures: [Figure, Figure], is_one_of_many: boolean, } } | { "calls": CallList } | { "lines": { expected: Array<string>, actual: Array<string>, cut: boolean, } } | { "source": string };

export type Details = {
/**
 * That of the code here.
 */
language: Language,
/**
 * The node classes that a solution has ready.
 */
ready: Array<string>, declaration: string, edge_cases: Array<string>, questions: Array<Question>,
/**
 * Where candidates say that they met it.
 */
reported: string | null,
/**
 * In Markdown.
 */
statement: string,
/**
 * How many it has.
 */
hints: number, id: string, title: string, difficulty: string | null, topic: string | null, lists: Array<string>, tags: Array<string>, pattern: string | null, leetcode: number | null, importance: number | null, prerequisites: Array<string>, };

export type Diagnosis = { kind: string, message: string,
/**
 * It names a cause that the evidence singles out. Otherwise it only states a fact.
 */
likely: boolean, };

export type DrawnExample = { input: string, figures: Array<[string, Figure]>, answer: Figure | null, };

export type ErrorKind = "input" | "machine" | "unjudgeable" | "cancelled" | "internal";

export type Examined = {
/**
 * Empty, and null in JSON, for a file that solves no problem.
 */
problem: string, solution: string, language: Language, approach?: string | null,
/**
 * That of the first case that failed.
 */
verdict: Verdict, passed: number, total: number,
/**
 * The cases are only a statement's examples.
 */
examples_only?: boolean, message: string,
/**
 * The line of the solution that `message` points to.
 */
line?: number | null,
/**
 * The line of `message` that says most.
 */
headline: string, diagnoses: Array<Diagnosis>,
/**
 * Remarks that do not change the verdict.
 */
notes: Array<string>,
/**
 * Only of an accepted solution, where it was asked for and the problem has one.
 */
pace: Pace | null, cases: Array<CaseResult>, counterexample: Counterexample | null,
/**
 * The counterexample's own result, where it is smaller than the listed case that failed.
 */
smaller_failure?: CaseResult | null, fault: Fault | null, search: SearchOutcome, known_mistake: KnownMistake | null, contrast: Contrast | null, };

/**
 * What the file does on one input.
 */
export type Example = { input: Record<string, Value>, verdict: Verdict, expected: Value,
/**
 * Null if the call did not return.
 */
actual: Value,
/**
 * What makes the answer wrong, where setting it beside the expected one would not show that.
 */
flaw: string | null, };

export type Explained = {
/**
 * The problem's.
 */
title: string, results: [Examined], };

/**
 * kata could not do what was asked. A solution that fails is a result, and no error.
 */
export type Failure = { kind: ErrorKind,
/**
 * What is wrong, and how to put it right.
 */
message: string,
/**
 * The line that could not be read, where the fault is in a file of data or an example.
 */
place: Place | null, notes: Array<string>, };

export type Fault = { lines: Array<number>,
/**
 * Says where and of what kind, and not what to write.
 */
message: string,
/**
 * It is kept back unless it is asked for.
 */
fixed_source: string | null, };

export type Figure = { "text": string } | { "chain": Chain } | { "tree": Tree } | { "grid": Grid } | { "graph": Graph } | { "calls": CallList };

export type FileName = { file: string, };

export type FileText = { text: string,
/**
 * It changes with the file's bytes. A file that is not there has none.
 */
version: string | null, };

export type Filter = {
/**
 * One of the pack's, or a file in the folder.
 */
list: string | null, topic: string | null, level: string | null, };

export type FolderOverview = { folder: string,
/**
 * The usual one, once there is one.
 */
language: Language | null,
/**
 * The pack's own.
 */
lists: Array<string>,
/**
 * The files in the folder that may be lists.
 */
list_files: Array<string>,
/**
 * The problems of the paused mocks whose file is in the folder.
 */
paused_mocks: Array<string>, };

export type FollowUp = { question: string,
/**
 * The learner's. Empty if they skipped it.
 */
given: string, answer: string, mark: AnswerMark | null, };

export type Graph = {
/**
 * The index of the first row that is kept.
 */
start: number,
/**
 * Each node's neighbours, or null if it is missing.
 */
rows: Array<Value>, length: number, marked: number | null, };

export type Grid = {
/**
 * The row and the column of the first cell that is kept, and how many of each there are.
 */
start: [number, number], size: [number, number],
/**
 * Each with whether it is marked.
 */
cells: Array<Array<[Value, boolean]>>, };

/**
 * The missing, the unexpected or the duplicated items.
 */
export type Group = { label: string, count: number, samples: Array<Sample>, };

export type Hints = {
/**
 * Its id.
 */
problem: string,
/**
 * Those that have been seen.
 */
hints: Array<string>, total: number,
/**
 * If not, the next request starts from the first again.
 */
recorded: boolean, has_solutions: boolean, };

export type HistoryRequest = { problem: string | null, limit: number, };

export type Item = { problem: string, kind: Kind, minutes: number,
/**
 * It comes back for a solution that was slower than expected.
 */
slower: boolean, };

export type KeepRequest = { problem: string, input: string, keep: boolean, };

export type Kind = "new" | "review";

/**
 * The known-wrong solution that the file answers like.
 */
export type KnownMistake = {
/**
 * Its file's, without the ending.
 */
name: string, message: string,
/**
 * How many inputs the two were given. They agree on all.
 */
compared: number,
/**
 * On how many of those they give the same wrong answer.
 */
wrong: number, failing: Example, };

/**
 * In the order in which references are asked for answers: fastest first, but for the last two.
 */
export type Language = "rust" | "cpp" | "java" | "javascript" | "python" | "go" | "typescript";

export type LessonRequest = { problem: string, language: Language, only_the_idea: boolean, };

export type Listed = { status: Stage,
/**
 * It was solved, but slower than expected.
 */
slower: boolean,
/**
 * When it comes back, once it has been tried.
 */
due: string | null, mark: ProblemMark | null, id: string, title: string, difficulty: string | null, topic: string | null, lists: Array<string>, tags: Array<string>, pattern: string | null, leetcode: number | null, importance: number | null, prerequisites: Array<string>, };

export type Listing = { problems: Array<Listed>, topics: Array<TopicTally>, tally: Tally, };

/**
 * What would have given a review away.
 */
export type LookBack = { note: string | null,
/**
 * From earlier sittings, the latest first.
 */
mistakes: Array<Mistake>, };

export type MarkRequest = { problems: Array<string>, mark: ProblemMark | null, };

export type Marked = {
/**
 * Their ids.
 */
problems: Array<string>, mark: ProblemMark | null, };

/**
 * Stored as JSON: a field may be added, with a default, and never renamed.
 */
export type Mistake = { at: number, kind: string, verdict: Verdict,
/**
 * As the website writes it. Empty for a solution that was only slower.
 */
input: string,
/**
 * How the answer differed, or how it crashed.
 */
message: string, diagnosis: string | null,
/**
 * The faulty line, and its text.
 */
line: number | null, code: string | null,
/**
 * The diagnosis is that of `why`.
 */
explained: boolean, };

export type MockDebrief = { problem: string, title: string, assessment: Assessment, result: SolutionResult, claims: Array<TestedClaim>, follow_ups: Array<FollowUp>, look_back: LookBack | null, allowed_seconds: number, used_seconds: number, runs: number, hints: number, };

export type MockQuestion = {
/**
 * The two claims come first, from 0, and then the follow-ups.
 */
number: number, text: string, is_claim: boolean, };

export type MockStage = { "kind": "coding" } | { "kind": "waiting" } | { "kind": "question", question: MockQuestion, result: SolutionResult, } | { "kind": "marking", follow_up: FollowUp, };

export type MockStart = { "kind": "new", problem: string | null, filter: Filter, language: Language | null, minutes: number, } | { "kind": "resume", problem: string, };

export type MockStep = { "kind": "tick" } | { "kind": "hint" } | { "kind": "hand-in", text: string, } | { "kind": "answer", number: number, text: string, } | { "kind": "mark", mark: AnswerMark | null, };

/**
 * It has nothing that would give the problem away.
 */
export type MockView = { problem: string, title: string, statement: string, examples: Array<DrawnExample>, placeholder: string, file: string, content: FileText, language: Language | null, allowed_seconds: number, used_seconds: number, hints: Array<string>, total_hints: number, stage: MockStage, };

export type Next = {
/**
 * Its id.
 */
problem: string, title: string, status: Stage, reason: string,
/**
 * It begins the problem, or goes on with a file that is there.
 */
command: string,
/**
 * The plan has it as a mock interview of this length.
 */
mock_minutes: number | null, };

export type NextRequest = { filter: Filter, random: boolean, besides: Array<string>, };

export type NoteRequest = { problem: string,
/**
 * Without one, the note is only read.
 */
text: string | null, };

export type Nothing = Record<symbol, never>;

export type OfProblem = { problem: string, };

export type OpenRequest = { problem: string, file: string | null, language: Language | null, review: boolean, };

export type Opened = { problem: Details, file: string, content: FileText,
/**
 * None in a language that the problem has no starter for.
 */
starter: string | null,
/**
 * The words in a starter that stand for the solution.
 */
placeholder: string,
/**
 * All of this problem's files in the folder.
 */
files: Array<string>,
/**
 * Those in which the website offers it.
 */
languages: Array<Language>, examples: Array<DrawnExample>,
/**
 * The inputs that the learner has kept.
 */
own_cases: Array<string>,
/**
 * Those that have been seen.
 */
hints: Array<string>, status: Stage, mark: ProblemMark | null,
/**
 * It was solved in the sitting that is going on, so nothing can spoil it.
 */
is_done: boolean, has_solutions: boolean, has_walkthrough: boolean, };

export type OwnCases = {
/**
 * All that the learner has kept.
 */
inputs: Array<string>, };

export type Pace = { verdict: PaceVerdict,
/**
 * Such as "n²", if the times show a growth that has a name.
 */
seen: string | null,
/**
 * Such as "O(n)".
 */
expected: string, message: string,
/**
 * The figures behind a verdict of `slower`.
 */
evidence: string | null, ladders: Array<TimedLadder>, };

export type PaceVerdict = "expected" | "slower" | "cannot-tell";

/**
 * Times are seconds since 1970.
 */
export type Past = { now: number, attempts: Array<Attempt>,
/**
 * Empty until some problem has had a sitting.
 */
progress: Array<ProblemProgress>, topics: Array<TopicStanding>, reviews: Array<Review>, recurring_mistakes: Array<Recurring>, };

export type PasteRequest = { statement: string, code: string, language: Language, };

export type PastedProblem = {
/**
 * Its id.
 */
problem: string, file: string,
/**
 * kata had it already.
 */
was_known: boolean, };

export type Picture = { rows: Array<Array<Cell>>,
/**
 * What is wrong with it, in a sentence.
 */
caption: string | null, };

export type Place = { file: string,
/**
 * Both count from 1.
 */
line: number, column: number | null, };

export type Plan = {
/**
 * From today.
 */
days: Array<Day>,
/**
 * The most important first.
 */
left_out: Array<string>,
/**
 * Reviews that are due by the last day, and found no room.
 */
reviews_left: Array<string>,
/**
 * How many of its problems are marked as known or skipped.
 */
put_aside: number,
/**
 * Those that it leans towards.
 */
weak_topics: Array<string>,
/**
 * What today's solved problems and mocks have taken.
 */
minutes_done: number,
/**
 * The learner's time for a new problem, in percent of the usual one.
 */
time_percent: number,
/**
 * The last day.
 */
until: string,
/**
 * The day on which that was set.
 */
since: string | null, minutes_a_day: number,
/**
 * The folder that `--pack` named.
 */
pack: string | null,
/**
 * The name of one of the pack's lists, or of the learner's file.
 */
list: string | null,
/**
 * The ids in that file.
 */
listed: Array<string> | null,
/**
 * The problems in it that the pack lacked.
 */
lacking: Array<string>, };

export type PlanRequest = { until: string | null, list: string | null, minutes_a_day: number | null, };

export type Planned = { plan: Plan | null, };

export type ProblemMark = "known" | "skipped" | "starred";

export type ProblemNote = {
/**
 * Its id.
 */
problem: string, note: string | null,
/**
 * The note that it has taken the place of.
 */
replaced: string | null, };

export type ProblemProgress = { problem: string, status: Stage, attempts: number, last_at: number, rating: Rating | null,
/**
 * Its solution was slower than expected.
 */
slower: boolean, due_at: number, };

export type Question = { question: string, answer: string, };

export type RateRequest = { problem: string, rating: Rating, };

export type Rated = {
/**
 * Its id.
 */
problem: string, rating: Rating,
/**
 * When it comes back.
 */
due: string, due_in_seconds: number, };

export type Rating = "again" | "hard" | "good" | "easy";

/**
 * A kind of mistake that was made in several problems.
 */
export type Recurring = { kind: string, title: string, advice: string, problems: Array<string>, };

/**
 * A page of its own, for a frame.
 */
export type Report = { address: string, };

export type Review = { problem: string,
/**
 * Today, if it is overdue.
 */
date: string, };

/**
 * What is known before a use has ended.
 */
export type RunEvent = { "event": "progress", doing: string, share: number | null, } | { "event": "note", text: string, } | { "event": "problem", problem: About, } | { "event": "accepted", problem: About, result: SolutionResult, } | { "event": "print", text: string, is_stderr: boolean, };

export type RunRequest = { work: Work, inputs: Array<string>, };

export type Sample = { text: string, picture: Picture | null, };

export type SaveRequest = { file: string, text: string,
/**
 * The version that the text was made from.
 */
base: string | null, };

export type Saved = {
/**
 * A save may bring another.
 */
problem: About, results: [SolutionResult],
/**
 * The starter's placeholder ended it.
 */
unwritten: boolean, look_back: LookBack | null, };

/**
 * How the search ended, or why there was none.
 */
export type SearchOutcome = { "outcome": "found" } | { "outcome": "none-found", tried: number, seconds: number, exhausted: boolean, } | { "outcome": "not-tried", reason: string, } | { "outcome": "not-failing" };

export type ShownCall = { call: string, result: string | null,
/**
 * Only for a wrong result.
 */
expected: string | null, };

export type ShownTopic = { topic: Topic, };

export type SolutionResult = {
/**
 * Empty, and null in JSON, for a file that solves no problem.
 */
problem: string, solution: string, language: Language, approach?: string | null,
/**
 * That of the first case that failed.
 */
verdict: Verdict, passed: number, total: number,
/**
 * The cases are only a statement's examples.
 */
examples_only?: boolean, message: string,
/**
 * The line of the solution that `message` points to.
 */
line?: number | null,
/**
 * The line of `message` that says most.
 */
headline: string, diagnoses: Array<Diagnosis>,
/**
 * Remarks that do not change the verdict.
 */
notes: Array<string>,
/**
 * Only of an accepted solution, where it was asked for and the problem has one.
 */
pace: Pace | null, cases: Array<CaseResult>, counterexample: Counterexample | null,
/**
 * The counterexample's own result, where it is smaller than the listed case that failed.
 */
smaller_failure?: CaseResult | null, };

export type Solutions = {
/**
 * Its id.
 */
problem: string,
/**
 * As Markdown.
 */
lesson: string | null,
/**
 * From the slowest to the best.
 */
solutions: Array<Worked>, has_walkthrough: boolean,
/**
 * Reading the code ends a review.
 */
look_back: LookBack | null, };

export type SourceRequest = { attempt: number, };

export type Stage = "new" | "tried" | "solved" | "due";

export type StepRequest = { problem: string, used_seconds: number, step: MockStep, };

export type Stored = { "outcome": "saved", version: string, } | { "outcome": "changed", file: FileText, };

export type Tally = { total: number, solved: number,
/**
 * Of those that are solved.
 */
due: number,
/**
 * Of those that are solved.
 */
slower: number,
/**
 * Of those that are not solved.
 */
known: number, skipped: number, };

export type TestedClaim = {
/**
 * Time or space.
 */
about: string, claim: string, verdict: string, evidence: string, };

export type TimedLadder = { variable: string, about: string | null,
/**
 * Each size, with the least nanoseconds that it took.
 */
times: Array<[number, number]>, };

export type Toolchain = { language: Language, title: string,
/**
 * How to get it, if it is not here.
 */
advice: string | null, };

export type Toolchains = { toolchains: Array<Toolchain>, };

export type Topic = { id: string, title: string,
/**
 * In Markdown: how to recognise it, the idea, and the usual traps.
 */
about: string, };

export type TopicRequest = { topic: string, };

export type TopicStanding = { topic: string, title: string, tried: number,
/**
 * Those whose latest rating is good or easy.
 */
unaided: number,
/**
 * Those of the unaided that had the expected pace, or have none.
 */
at_pace: number,
/**
 * Those of the unaided whose pace is not known. They count neither way.
 */
unmeasured: number,
/**
 * How many must be at pace.
 */
needed: number,
/**
 * Enough are at pace, and two in three of those that are known.
 */
strong: boolean,
/**
 * Fewer than two in three are at pace, even if the unmeasured ones are.
 */
weak: boolean, };

export type TopicTally = { topic: string, title: string, total: number, solved: number,
/**
 * Of those that are solved.
 */
due: number,
/**
 * Of those that are solved.
 */
slower: number,
/**
 * Of those that are not solved.
 */
known: number, skipped: number, };

export type TraceRequest = { work: Work,
/**
 * Without one, it is the smallest that fails.
 */
input: string | null, };

export type Tree = {
/**
 * Where the top stands, if it is not the root.
 */
under: string | null, top: Branch | null,
/**
 * The number of nodes in the whole tree.
 */
size: number, };

export type Tried = {
/**
 * In the order of the inputs. After a compile error or a limit, the rest are left out.
 */
inputs: Array<TriedInput>,
/**
 * The starter's placeholder ended it.
 */
unwritten: boolean, };

export type TriedInput = {
/**
 * Of this one case. There is none if the input cannot be read.
 */
result: SolutionResult | null,
/**
 * Why that is, or why the answer was not judged, or how the input breaks the constraints.
 */
remark: string | null, expected: Figure | null, answer: Figure | null, };

export type Value = null | boolean | number | string | Value[];

export type Verdict = "accepted" | "wrong-answer" | "runtime-error" | "time-limit" | "memory-limit" | "output-limit" | "compile-error" | "invalid-submission" | "not-judged" | "skipped";

export type WalkRequest = { problem: string, input: string | null, };

/**
 * The text is the editor's, so that a run never waits for a save.
 */
export type Work = { problem: string, file: string, text: string, };

export type Worked = { approach: string, language: Language, notes: Approach | null, source: string, };

export interface Calls {
  overview: [Nothing, FolderOverview];
  toolchains: [Nothing, Toolchains];
  open: [OpenRequest, Opened];
  read: [FileName, FileText];
  save: [SaveRequest, Stored];
  keep: [CopyRequest, FileName];
  keep_copy: [CopyRequest, FileName];
  paste: [PasteRequest, PastedProblem];
  prepare: [Work, Nothing];
  run: [RunRequest, Tried];
  submit: [Work, Checked];
  keep_case: [KeepRequest, OwnCases];
  why: [Work, Explained];
  trace: [TraceRequest, Report];
  compare: [CompareRequest, Comparison];
  hint: [OfProblem, Hints];
  solutions: [LessonRequest, Solutions];
  walk: [WalkRequest, Report];
  topic: [TopicRequest, ShownTopic];
  note: [NoteRequest, ProblemNote];
  list: [Filter, Listing];
  next: [NextRequest, Advised];
  plan: [PlanRequest, Planned];
  clear_plan: [Nothing, Planned];
  mark: [MarkRequest, Marked];
  rate: [RateRequest, Rated];
  history: [HistoryRequest, Past];
  source: [SourceRequest, AttemptSource];
  begin_mock: [MockStart, MockView];
  mock_step: [StepRequest, MockView];
  mock_run: [Work, Saved];
  mock_advance: [OfProblem, Advanced];
}

package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.CaseDrawer;
import cairn.api.Checker;
import cairn.api.DrawnTest;
import cairn.api.Expected;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Interactor;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.OutputChecker;
import cairn.api.Problem;
import cairn.api.Registry;
import cairn.api.Subtask;
import cairn.api.TestWriter;
import cairn.exec.RunSettings;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.generate.GeneratorOptions;
import cairn.input.CaseWriter;
import cairn.problem.CheckerProtocol;
import cairn.problem.CustomGeneratorSource;
import cairn.problem.Expectation;
import cairn.problem.Extras;
import cairn.problem.JuryCode;
import cairn.problem.PointScale;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The {@link Registry} that one plugin sees. It adds the plugin's parts to their problems, and refuses duplicates and bad names. */
record Registrar(Map<String, RegisteredProblem<?>> problems, PluginGuard guard) implements Registry {
    @Override
    public <C> void format(Problem<C> problem, Format<C> format) {
        registered(problem).claim("a format", guard).setFormat(guard.wrap(format, problem.id()));
    }

    @Override
    public <C> void checker(Problem<C> problem, Checker<C> checker) {
        registered(problem).claim("a checker", guard).setChecker(guard.wrap(checker, problem.id()));
    }

    @Override
    public void sample(Problem<?> problem, String input) {
        String name = nextSampleName(task(problem));
        DataFile file = DataFile.of(name + ".in", input.getBytes(UTF_8));
        task(problem).tests().add(new TestRecipe.Manual(name, guard.title(), true, file, Optional.empty()));
    }

    static String nextSampleName(TaskBuilder task) {
        return "sample-" + (task.tests().stream().filter(TestRecipe::sample).count() + 1);
    }

    @Override
    public <C> void test(Problem<C> problem, String name, String purpose, Generator<C> generator) {
        String part = "the generator of the test " + name + " of " + problem.id();
        Generator<C> guarded = (limits, dice) -> guard.call(part, () -> generator.generate(limits, dice));
        RegisteredProblem<C> registered = registered(problem);
        registered.addGenerator(guarded);
        TestRecipe.Writer writer = (limits, dice, out) -> {
            List<C> cases = guarded.generate(limits, dice);
            if (!cases.isEmpty()) {
                CaseWriter.writeCases(registered.format(), cases, out);
            }
        };
        addTest(problem, new TestRecipe.Generated(name, guard.title(), purpose, writer, guard.isBundled()));
    }

    @Override
    public DrawnTest drawnTest(Problem<?> problem, String name) {
        GeneratorOptions options = new GeneratorOptions();
        addTest(problem, new TestRecipe.Drawn(name, guard.title(), options));
        return options;
    }

    @Override
    public void writtenTest(Problem<?> problem, String name, TestWriter writer) {
        TestWriter guarded = (dice, out) -> guard.run("the writer of the test " + name, () -> writer.write(dice, out));
        addTest(problem, new TestRecipe.WrittenByJava(name, guard.title(), guarded));
    }

    @Override
    public void programTest(Problem<?> problem, String name, String command) {
        addTest(problem, new TestRecipe.Scripted(name, guard.title(), command));
    }

    private void addTest(Problem<?> problem, TestRecipe recipe) {
        String name = recipe.name();
        requireName("test", name);
        guard.require(!name.startsWith("sample-"), "the test name " + name + " is reserved for samples");
        // Some file systems ignore letter case.
        task(problem, "a test named " + name.toLowerCase(Locale.ROOT)).tests().add(recipe);
    }

    @Override
    public void draw(Problem<?> problem, CaseDrawer drawer) {

        CaseDrawer guarded =
                (dice, size, sketch) -> guard.run("draw at size " + size, () -> drawer.draw(dice, size, sketch));
        task(problem, "a draw").draw(new CustomGeneratorSource(guard.title(), guarded, ""));
    }

    @Override
    public void drawByProgram(Problem<?> problem, String command) {

        if (!command.contains("{seed}")) {
            throw new IllegalArgumentException(
                    "the command of draw needs {seed}, and takes {size}, as in \"plant.py {size} {seed}\"");
        }
        task(problem, "a draw").draw(new CustomGeneratorSource(guard.title(), null, command));
    }

    @Override
    public void automaticTests(Problem<?> problem, int most) {
        if (most < 0 || most > 1000) {
            throw new IllegalArgumentException("there can be 0 to 1000 automatic tests");
        }
        task(problem).automaticTests(most);
    }

    @Override
    public void model(Problem<?> problem, String fileName, String source) {
        TaskBuilder task = task(problem, "a model");
        solution(problem, Expected.ACCEPTED, fileName, source);
        task.model(List.of(task.solutions().get(task.solutions().size() - 1)));
    }

    @Override
    public void tolerance(Problem<?> problem, double absolute, double relative) {
        if (!(absolute > 0 && relative >= 0 && Double.isFinite(absolute + relative))) {
            throw new IllegalArgumentException("a tolerance is a positive number, such as 1e-6");
        }
        task(problem).comparison(comparison -> comparison.withTolerance(absolute, relative));
    }

    @Override
    public void ignoreCase(Problem<?> problem) {
        task(problem).comparison(comparison -> comparison.ignoringCase(true));
    }

    @Override
    public void compareLines(Problem<?> problem) {
        task(problem).comparison(Comparison::lineByLine);
    }

    @Override
    public void compareTokensByLine(Problem<?> problem) {
        task(problem).comparison(tokens -> tokens.withLines(Comparison.Lines.SAME_TOKENS));
    }

    @Override
    public void checkerProtocol(Problem<?> problem, String name) {
        registered(problem).stateProtocol(CheckerProtocol.named(name));
    }

    @Override
    public void checkerScale(Problem<?> problem, String name) {
        registered(problem).stateScale(PointScale.named(name));
    }

    @Override
    public void fileIo(Problem<?> problem, String input, String output) {
        task(problem).fileIo(input, output, IllegalArgumentException::new);
    }

    @Override
    public void credit(Problem<?> problem, String kind, String text) {
        List<Extras.Credit> kinds = List.of(Extras.Credit.values());
        Extras.Credit credit = Lists.first(kinds, each -> each.toString().equals(kind))
                .orElseThrow(() -> new IllegalArgumentException(
                        Phrases.unknown("credit", kind, Lists.map(kinds, Object::toString))));
        task(problem, "a credit for its " + kind).extras().credit(credit, text);
    }

    @Override
    public void tags(Problem<?> problem, String... tags) {
        task(problem).extras().tags().addAll(List.of(tags));
    }

    @Override
    public void compilerFlags(Problem<?> problem, String language, String flags) {
        List<String> words = flags.isBlank() ? List.of() : List.of(flags.strip().split("\\s+"));
        task(problem)
                .runSettings(usual -> usual.withFlags(Language.named(language).syntax(), words));
    }

    @Override
    public void use(Problem<?> problem, String language) {
        task(problem).runSettings(usual -> usual.withTools(usual.tools().preferring(language)));
    }

    @Override
    public void sameTimeForAllLanguages(Problem<?> problem) {
        task(problem).runSettings(RunSettings::withSameTimeForAllLanguages);
    }

    @Override
    public void draft(Problem<?> problem) {
        task(problem).draft();
    }

    @Override
    public void outputChecker(Problem<?> problem, OutputChecker checker) {

        String part = "the checker of " + problem.id();
        OutputChecker guarded = (values, jury, reply) -> guard.run(part, () -> checker.check(values, jury, reply));
        task(problem, "a checker").checker(new JuryCode.JavaChecker(guarded));
    }

    @Override
    public Subtask subtask(Problem<?> problem, String name, double points) {
        requireName("subtask", name);
        if (name.matches("(?i)(sample|added).*")) {
            throw new IllegalArgumentException("a subtask has no name that starts with sample or added");
        }
        Limits profile = problem.profiles().get(0);
        TaskBuilder task = task(problem, "a subtask named " + name.toLowerCase(Locale.ROOT));
        return SubtaskBuilder.start(task, guard, name, points, profile);
    }

    @Override
    public void expectPoints(Problem<?> problem, String fileName, double points) {
        registered(problem).claim("points for " + fileName, guard).setExpectedPoints(fileName, points);
    }

    @Override
    public void interactor(Problem<?> problem, Interactor interactor) {

        String part = "the interactor of " + problem.id();
        Interactor guarded = (secret, in, out) -> guard.run(part, () -> interactor.interact(secret, in, out));
        task(problem, "an interactor").interactor(new JuryCode.JavaInteractor(guarded));
    }

    @Override
    public void interactive(Problem<?> problem) {
        registered(problem).declareInteractive();
    }

    @Override
    public <C> void feature(Problem<C> problem, Feature<C> feature) {
        registered(problem).claim("a feature named " + feature.name(), guard).addFeature(guard.wrap(feature));
    }

    @Override
    public <C> void mistake(Problem<C> problem, Mistake<C> mistake) {
        requireName("mistake", mistake.name());
        registered(problem).claim("a mistake named " + mistake.name(), guard).addMistake(guard.wrap(mistake));
    }

    @Override
    public void statement(Problem<?> problem, String language, String markdown) {
        requireName("language", language);
        task(problem, "a statement in " + language).addStatement(language, markdown);
    }

    @Override
    public void editorial(Problem<?> problem, String markdown) {
        task(problem, "an editorial").editorial(markdown);
    }

    @Override
    public void solution(Problem<?> problem, Expected expected, String fileName, String source) {
        requireName("solution", fileName);
        DataFile file = DataFile.of(Expectation.of(expected).folder() + "/" + fileName, source.getBytes(UTF_8));
        Solution solution =
                new Solution(Expectation.of(expected), null, file, FileAccess.ofSetter(List.of()), guard.isBundled());
        task(problem, "a solution " + solution.path()).solutions().add(solution);
    }

    private TaskBuilder task(Problem<?> problem) {
        return registered(problem).builder();
    }

    /** The builder that is to get a part, which the problem must not have yet. */
    private TaskBuilder task(Problem<?> problem, String part) {
        return registered(problem).claim(part, guard).builder();
    }

    /** Finds a problem's entry, or creates it on first use. */
    private <C> RegisteredProblem<C> registered(Problem<C> problem) {
        String id = problem.id();
        if (!problems.containsKey(id)) {
            guard.require(Task.isId(id), "the id \"" + id + "\" must consist of " + Task.ID_RULE);
            problems.put(id, new RegisteredProblem<>(problem, guard));
        }
        // The entry admits only the very problem that it was made for, so the type of a case is the same.
        @SuppressWarnings("unchecked")
        RegisteredProblem<C> entry = (RegisteredProblem<C>) problems.get(id);
        entry.admit(problem, guard);
        return entry;
    }

    /** Refuses a name that is not safe as the name of a file. */
    private void requireName(String kind, String name) {
        String rule = "up to 64 ASCII letters, digits and _.-, starting with a letter or digit";
        guard.require(Task.isId(name.replace('.', '-')), "the " + kind + " name \"" + name + "\" must be " + rule);
    }
}

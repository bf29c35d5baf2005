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
import cairn.api.Mistake;
import cairn.api.OutputChecker;
import cairn.api.Problem;
import cairn.api.Registry;
import cairn.api.Subtask;
import cairn.api.TestWriter;
import cairn.generate.GeneratorOptions;
import cairn.input.CaseWriter;
import cairn.problem.CustomDraw;
import cairn.problem.Expectation;
import cairn.problem.JuryCode;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@link Registry} that one plugin sees. It adds the plugin's parts to their problems, and refuses those that clash or have a bad name. */
record Registrar(Map<String, RegisteredProblem<?>> problems, PluginGuard origin) implements Registry {
    @Override
    public <C> void format(Problem<C> problem, Format<C> format) {
        requireFirst(!registered(problem).hasFormat(), problem, "a format");
        registered(problem).format(origin.bundled() ? format : GuardedParts.format(format, origin, problem.id()));
    }

    @Override
    public <C> void checker(Problem<C> problem, Checker<C> checker) {
        requireFirst(!registered(problem).hasChecker(), problem, "a checker");
        registered(problem).checker(origin.bundled() ? checker : GuardedParts.checker(checker, origin, problem.id()));
    }

    @Override
    public void sample(Problem<?> problem, String input) {
        TaskBuilder task = task(problem);
        String name = nextSampleName(task);
        task.addTest(new TestRecipe.Given(
                name, origin.title(), true, DataFile.of(name + ".in", input.getBytes(UTF_8)), Optional.empty()));
    }

    static String nextSampleName(TaskBuilder task) {
        return "sample-" + (task.tests().stream().filter(TestRecipe::sample).count() + 1);
    }

    @Override
    public <C> void test(Problem<C> problem, String name, String purpose, Generator<C> generator) {
        Generator<C> guarded =
                origin.bundled() ? generator : GuardedParts.generator(generator, origin, name + " of " + problem.id());
        RegisteredProblem<C> registered = registered(problem);
        registered.addGenerator(guarded);
        TestRecipe.Writer writer = (limits, dice, out) -> {
            List<C> cases = guarded.generate(limits, dice);
            if (!cases.isEmpty()) {
                CaseWriter.writeCases(registered.format(), cases, out);
            }
        };
        addTest(problem, new TestRecipe.Generated(name, origin.title(), purpose, writer, origin.bundled()));
    }

    @Override
    public DrawnTest drawnTest(Problem<?> problem, String name) {
        GeneratorOptions options = new GeneratorOptions();
        addTest(problem, new TestRecipe.Drawn(name, origin.title(), options));
        return options;
    }

    @Override
    public void writtenTest(Problem<?> problem, String name, TestWriter writer) {
        TestWriter guarded = (dice, out) -> origin.run("the writer of the test " + name, () -> writer.write(dice, out));
        addTest(problem, new TestRecipe.Written(name, origin.title(), guarded));
    }

    @Override
    public void programTest(Problem<?> problem, String name, String command) {
        addTest(problem, new TestRecipe.Printed(name, origin.title(), command));
    }

    private void addTest(Problem<?> problem, TestRecipe recipe) {
        TaskBuilder task = task(problem);
        requireName("test", recipe.name());
        if (recipe.name().startsWith("sample-")) {
            throw origin.fault("the test name " + recipe.name() + " is kept for samples");
        }
        for (TestRecipe other : task.tests()) {
            requireFirst(!other.name().equalsIgnoreCase(recipe.name()), problem, "a test named " + recipe.name());
        }
        task.addTest(recipe);
    }

    @Override
    public void draw(Problem<?> problem, CaseDrawer drawer) {
        requireFirst(task(problem).draw().isEmpty(), problem, "a draw");
        CaseDrawer guarded =
                (dice, size, sketch) -> origin.run("draw at size " + size, () -> drawer.draw(dice, size, sketch));
        task(problem).draw(new CustomDraw(origin.title(), guarded, ""));
    }

    @Override
    public void drawByProgram(Problem<?> problem, String command) {
        requireFirst(task(problem).draw().isEmpty(), problem, "a draw");
        if (!command.contains("{seed}")) {
            throw new IllegalArgumentException(
                    "the command of draw needs {seed}, and takes {size}, as in \"plant.py {size} {seed}\"");
        }
        task(problem).draw(new CustomDraw(origin.title(), null, command));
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
        TaskBuilder task = task(problem);
        requireFirst(!task.hasModel(), problem, "a model");
        solution(problem, Expected.ACCEPTED, fileName, source);
        task.model(List.of(task.solutions().get(task.solutions().size() - 1)));
    }

    @Override
    public void tolerance(Problem<?> problem, double error) {
        if (!(error > 0 && error < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("a tolerance is a positive number, such as 1e-6");
        }
        task(problem).comparison(comparison -> comparison.within(error, error));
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
    public void draft(Problem<?> problem) {
        task(problem).draft();
    }

    @Override
    public void outputChecker(Problem<?> problem, OutputChecker checker) {
        requireFirst(task(problem).checking().checker().isEmpty(), problem, "a checker");
        String part = "the checker of " + problem.id();
        task(problem)
                .checker(new JuryCode.JavaChecker(
                        (values, jury, reply) -> origin.run(part, () -> checker.check(values, jury, reply))));
    }

    @Override
    public Subtask subtask(Problem<?> problem, String name, int points) {
        TaskBuilder task = task(problem);
        requireName("subtask", name);
        if (points < 0 || points > 1_000_000 || name.matches("(?i)(sample|added).*")) {
            throw new IllegalArgumentException(
                    "a subtask has 0 to 1,000,000 points, and no name that starts with sample or added");
        }
        requireFirst(
                task.subtasks().stream().noneMatch(other -> other.name().equalsIgnoreCase(name)),
                problem,
                "a subtask named " + name);
        return new SubtaskBuilder(task, origin, name, points, problem.profiles().get(0)).updated();
    }

    @Override
    public void expectPoints(Problem<?> problem, String fileName, int points) {
        requireFirst(registered(problem).expectPoints(fileName, points), problem, "points for " + fileName);
    }

    @Override
    public void interactor(Problem<?> problem, Interactor interactor) {
        requireFirst(!task(problem).checking().isInteractive(), problem, "an interactor");
        String part = "the interactor of " + problem.id();
        task(problem)
                .interactor(new JuryCode.JavaInteractor(
                        (secret, in, out) -> origin.run(part, () -> interactor.interact(secret, in, out))));
    }

    @Override
    public void interactive(Problem<?> problem) {
        registered(problem).sayInteractive();
    }

    @Override
    public <C> void feature(Problem<C> problem, Feature<C> feature) {
        Feature<C> guarded = origin.bundled() ? feature : GuardedParts.feature(feature, origin);
        requireFirst(registered(problem).addFeature(guarded), problem, "a feature named " + feature.name());
    }

    @Override
    public <C> void mistake(Problem<C> problem, Mistake<C> mistake) {
        requireName("mistake", mistake.name());
        requireFirst(
                registered(problem).addMistake(GuardedParts.mistake(mistake, origin)),
                problem,
                "a mistake named " + mistake.name());
    }

    @Override
    public void statement(Problem<?> problem, String language, String markdown) {
        requireName("language", language);
        requireFirst(task(problem).addStatement(language, markdown), problem, "a statement in " + language);
    }

    @Override
    public void editorial(Problem<?> problem, String markdown) {
        requireFirst(task(problem).statements().editorial().isEmpty(), problem, "an editorial");
        task(problem).editorial(markdown);
    }

    @Override
    public void solution(Problem<?> problem, Expected expected, String fileName, String source) {
        TaskBuilder task = task(problem);
        requireName("solution", fileName);
        DataFile file = DataFile.of(Expectation.of(expected).folder() + "/" + fileName, source.getBytes(UTF_8));
        Solution solution = new Solution(Expectation.of(expected), null, file, List.of(), origin.bundled());
        for (Solution other : task.solutions()) {
            requireFirst(!other.path().equals(solution.path()), problem, "a solution " + solution.path());
        }
        task.addSolution(solution);
    }

    private TaskBuilder task(Problem<?> problem) {
        return registered(problem).builder();
    }

    private <C> RegisteredProblem<C> registered(Problem<C> problem) {
        String id = problem.id();
        RegisteredProblem<?> known = problems.get(id);
        if (known == null) {
            if (!Task.isId(id)) {
                throw origin.fault("the id \"" + id + "\" must consist of " + Task.ID_RULE);
            }
            known = new RegisteredProblem<>(problem, origin);
            problems.put(id, known);
        }
        known.accept(problem, origin);
        // The entry was made for this very problem, so it has the same type of case.
        @SuppressWarnings("unchecked")
        RegisteredProblem<C> typed = (RegisteredProblem<C>) known;
        return typed;
    }

    private void requireFirst(boolean first, Problem<?> problem, String part) {
        if (!first) {
            throw origin.fault(problem.id() + " already has " + part);
        }
    }

    /** These names become names of files. */
    private void requireName(String kind, String name) {
        if (!Task.isId(name.replace('.', '-'))) {
            throw origin.fault("the " + kind + " name \"" + name + "\" must be up to 64 ASCII letters, digits and _.-,"
                    + " starting with a letter or digit");
        }
    }
}

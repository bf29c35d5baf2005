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
import cairn.problem.ProblemParts;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.TestRecipe;
import cairn.problem.reference.GuardedMistake;
import cairn.support.io.DataFile;
import java.util.List;
import java.util.Map;

/** Files one plugin's parts under their problems, and refuses those that clash or are ill-named. */
record Registrar(Map<String, PluginProblem<?>> problems, PluginOrigin origin, List<PluginFiles> plugins)
        implements Registry {

    @Override
    public <C> void format(Problem<C> problem, Format<C> format) {
        PluginProblem<C> parts = parts(problem);
        requireFirst(parts.format == null, problem, "a format");
        parts.format = origin.bundled() ? format : GuardedParts.format(format, origin, parts.id());
    }

    @Override
    public <C> void checker(Problem<C> problem, Checker<C> checker) {
        PluginProblem<C> parts = parts(problem);
        requireFirst(parts.checker == null, problem, "a checker");
        parts.checker = origin.bundled() ? checker : GuardedParts.checker(checker, origin, parts.id());
    }

    @Override
    public void sample(Problem<?> problem, String input) {
        PluginProblem<?> parts = parts(problem);
        String name = "sample-" + (parts.samples.size() + 1);
        parts.samples.add(
                new TestRecipe.Given(name, origin, true, DataFile.of(name + ".in", input.getBytes(UTF_8)), null));
    }

    @Override
    public <C> void test(Problem<C> problem, String name, String purpose, Generator<C> generator) {
        Generator<C> guarded =
                origin.bundled() ? generator : GuardedParts.generator(generator, origin, name + " of " + problem.id());
        PluginProblem<C> parts = parts(problem);
        parts.generators.add(guarded);
        addTest(problem, new TestRecipe.Generated(name, origin, purpose, (limits, dice, out) -> {
            List<C> cases = guarded.generate(limits, dice);
            if (!cases.isEmpty()) {
                CaseWriter.writeCases(parts.format(), cases, out);
            }
        }));
    }

    @Override
    public DrawnTest drawnTest(Problem<?> problem, String name) {
        GeneratorOptions steering = new GeneratorOptions();
        addTest(problem, new TestRecipe.Drawn(name, origin, steering));
        return steering;
    }

    @Override
    public void writtenTest(Problem<?> problem, String name, TestWriter writer) {
        addTest(
                problem,
                new TestRecipe.Written(
                        name,
                        origin,
                        (dice, out) -> origin.run("the writer of the test " + name, () -> writer.write(dice, out))));
    }

    @Override
    public void programTest(Problem<?> problem, String name, String command) {
        addTest(problem, new TestRecipe.Printed(name, origin, command));
    }

    @Override
    public void draw(Problem<?> problem, CaseDrawer drawer) {
        requireFirst(parts(problem).draw == null, problem, "a draw");
        parts(problem).draw = new CustomDraw(origin, drawer, "");
    }

    @Override
    public void drawByProgram(Problem<?> problem, String command) {
        requireFirst(parts(problem).draw == null, problem, "a draw");
        if (!command.contains("{seed}")) {
            throw new IllegalArgumentException(
                    "the command of draw needs {seed}, and takes {size}, as in \"plant.py {size} {seed}\"");
        }
        parts(problem).draw = new CustomDraw(origin, null, command);
    }

    private void addTest(Problem<?> problem, TestRecipe recipe) {
        PluginProblem<?> parts = parts(problem);
        requireName("test", recipe.name());
        if (recipe.name().startsWith("sample-")) {
            throw origin.fault("the test name " + recipe.name() + " is kept for samples");
        }
        for (TestRecipe other : parts.tests) {
            requireFirst(!other.name().equalsIgnoreCase(recipe.name()), problem, "a test named " + recipe.name());
        }
        parts.tests.add(recipe);
    }

    @Override
    public void automaticTests(Problem<?> problem, int most) {
        if (most < 0 || most > 1000) {
            throw new IllegalArgumentException("there can be 0 to 1000 automatic tests");
        }
        parts(problem).automaticTests = most;
    }

    @Override
    public void model(Problem<?> problem, String fileName, String source) {
        PluginProblem<?> parts = parts(problem);
        requireFirst(parts.modelChoices.isEmpty(), problem, "a model");
        solution(problem, Expected.ACCEPTED, fileName, source);
        parts.modelChoices.add(parts.solutions.get(parts.solutions.size() - 1));
    }

    @Override
    public void tolerance(Problem<?> problem, double error) {
        if (!(error > 0 && error < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("a tolerance is a positive number, such as 1e-6");
        }
        parts(problem).tolerance = error;
        parts(problem).relative = error;
    }

    @Override
    public void ignoreCase(Problem<?> problem) {
        parts(problem).ignoresCase = true;
    }

    @Override
    public void compareLines(Problem<?> problem) {
        parts(problem).comparesLines = true;
    }

    @Override
    public void draft(Problem<?> problem) {
        parts(problem).isDraft = true;
    }

    @Override
    public void outputChecker(Problem<?> problem, OutputChecker checker) {
        requireFirst(parts(problem).outputChecker == null, problem, "a checker");
        String part = "the checker of " + problem.id();
        parts(problem).outputChecker =
                (values, jury, reply) -> origin.run(part, () -> checker.check(values, jury, reply));
    }

    @Override
    public Subtask subtask(Problem<?> problem, String name, int points) {
        PluginProblem<?> parts = parts(problem);
        requireName("subtask", name);
        if (points < 0 || points > 1_000_000 || name.matches("(?i)(sample|added).*")) {
            throw new IllegalArgumentException(
                    "a subtask has 0 to 1,000,000 points, and no name that starts with sample or added");
        }
        requireFirst(
                parts.subtasks.stream().noneMatch(other -> other.name().equalsIgnoreCase(name)),
                problem,
                "a subtask named " + name);
        SubtaskDefinition subtask =
                new SubtaskDefinition(name, points, problem.profiles().get(0), origin);
        parts.subtasks.add(subtask);
        return subtask;
    }

    @Override
    public void expectPoints(Problem<?> problem, String fileName, int points) {
        requireFirst(
                parts(problem).statedPoints.putIfAbsent(fileName, points) == null, problem, "points for " + fileName);
    }

    @Override
    public void interactor(Problem<?> problem, Interactor interactor) {
        requireFirst(parts(problem).interactor == null, problem, "an interactor");
        String part = "the interactor of " + problem.id();
        parts(problem).interactor =
                (secret, hear, say) -> origin.run(part, () -> interactor.interact(secret, hear, say));
    }

    @Override
    public void interactive(Problem<?> problem) {
        parts(problem).validatorInteracts = true;
    }

    @Override
    public <C> void feature(Problem<C> problem, Feature<C> feature) {
        PluginProblem<C> parts = parts(problem);
        for (Feature<C> other : parts.features) {
            requireFirst(!other.name().equals(feature.name()), problem, "a feature named " + feature.name());
        }
        parts.features.add(origin.bundled() ? feature : GuardedParts.feature(feature, origin));
    }

    @Override
    public <C> void mistake(Problem<C> problem, Mistake<C> mistake) {
        PluginProblem<C> parts = parts(problem);
        requireName("mistake", mistake.name());
        for (GuardedMistake<C> other : parts.mistakes) {
            requireFirst(!other.name().equals(mistake.name()), problem, "a mistake named " + mistake.name());
        }
        parts.mistakes.add(new GuardedMistake<>(mistake, origin));
    }

    @Override
    public void statement(Problem<?> problem, String language, String markdown) {
        requireName("language", language);
        requireFirst(
                parts(problem).statements.putIfAbsent(language, markdown) == null,
                problem,
                "a statement in " + language);
    }

    @Override
    public void editorial(Problem<?> problem, String markdown) {
        PluginProblem<?> parts = parts(problem);
        requireFirst(parts.editorial == null, problem, "an editorial");
        parts.editorial = markdown;
    }

    @Override
    public void solution(Problem<?> problem, Expected expected, String fileName, String source) {
        PluginProblem<?> parts = parts(problem);
        requireName("solution", fileName);
        DataFile file = DataFile.of(Expectation.of(expected).folder() + "/" + fileName, source.getBytes(UTF_8));
        Solution solution = new Solution(Expectation.of(expected), null, file, List.of(), origin.bundled());
        for (Solution other : parts.solutions) {
            requireFirst(!other.path().equals(solution.path()), problem, "a solution " + solution.path());
        }
        parts.solutions.add(solution);
    }

    private <C> PluginProblem<C> parts(Problem<C> problem) {
        String id = problem.id();
        PluginProblem<?> known = problems.get(id);
        if (known == null) {
            if (!ProblemParts.isId(id)) {
                throw origin.fault("the id \"" + id + "\" must consist of " + ProblemParts.ID_RULE);
            }
            known = new PluginProblem<>(problem, origin, plugins);
            problems.put(id, known);
        }
        if (!known.key.equals(problem)) {
            throw origin.fault(
                    "duplicate id: the problem " + id + " is already defined by "
                            + known.origin.name()
                            + ". Choose another id; a spec's is what its id() returns, or else its class name. To add to that problem, pass its own Problem object");
        }
        if (!origin.bundled()) {
            known.thread = origin.thread();
        }
        // The parts were made for this very problem, so it has the same type of case.
        @SuppressWarnings("unchecked")
        PluginProblem<C> parts = (PluginProblem<C>) known;
        return parts;
    }

    private void requireFirst(boolean first, Problem<?> problem, String part) {
        if (!first) {
            throw origin.fault(problem.id() + " already has " + part);
        }
    }

    /** These names become names of files. */
    private void requireName(String kind, String name) {
        if (!ProblemParts.isId(name.replace('.', '-'))) {
            throw origin.fault("the " + kind + " name \"" + name + "\" must be up to 64 ASCII letters, digits and _.-,"
                    + " starting with a letter or digit");
        }
    }
}

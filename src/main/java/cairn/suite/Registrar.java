package cairn.suite;

import static java.util.Objects.requireNonNull;

import cairn.api.Checker;
import cairn.api.Expected;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Mistake;
import cairn.api.Problem;
import cairn.api.Registry;
import java.util.Map;

/** Files one plugin's parts under their problems, and refuses those that clash or are ill-named. */
final class Registrar implements Registry {
    private final Map<String, Entry<?>> entries;
    private final Origin origin;

    Registrar(Map<String, Entry<?>> entries, Origin origin) {
        this.entries = entries;
        this.origin = origin;
    }

    @Override
    public <C> void format(Problem<C> problem, Format<C> format) {
        Entry<C> entry = entry(problem);
        requireFirst(entry.format == null, problem, "a format");
        entry.format = requireNonNull(format, "format");
    }

    @Override
    public <C> void checker(Problem<C> problem, Checker<C> checker) {
        Entry<C> entry = entry(problem);
        requireFirst(entry.checker == null, problem, "a checker");
        entry.checker = requireNonNull(checker, "checker");
    }

    @Override
    public void sample(Problem<?> problem, String input) {
        addSample(entry(problem), input);
    }

    private <C> void addSample(Entry<C> entry, String input) {
        entry.samples.add(new Recipe.Sample<>("sample-" + (entry.samples.size() + 1), origin, input));
    }

    @Override
    public <C> void test(Problem<C> problem, String name, String purpose, Generator<C> generator) {
        Entry<C> entry = entry(problem);
        requireName("test", name);
        if (name.startsWith("sample-")) {
            throw origin.fault("the test name " + name + " is kept for samples");
        }
        for (Recipe<C> other : entry.tests) {
            requireFirst(!other.name().equalsIgnoreCase(name), problem, "a test named " + name);
        }
        entry.tests.add(new Recipe.Generated<>(name, origin, purpose, generator));
    }

    @Override
    public <C> void feature(Problem<C> problem, Feature<C> feature) {
        Entry<C> entry = entry(problem);
        for (Feature<C> other : entry.features) {
            requireFirst(!other.name().equals(feature.name()), problem, "a feature named " + feature.name());
        }
        entry.features.add(feature);
    }

    @Override
    public <C> void mistake(Problem<C> problem, Mistake<C> mistake) {
        Entry<C> entry = entry(problem);
        requireName("mistake", mistake.name());
        for (Mistake<C> other : entry.mistakes) {
            requireFirst(!other.name().equals(mistake.name()), problem, "a mistake named " + mistake.name());
        }
        entry.mistakes.add(mistake);
    }

    @Override
    public void statement(Problem<?> problem, String language, String markdown) {
        requireName("language", language);
        requireFirst(
                entry(problem).statements.putIfAbsent(language, markdown) == null,
                problem,
                "a statement in " + language);
    }

    @Override
    public void editorial(Problem<?> problem, String markdown) {
        Entry<?> entry = entry(problem);
        requireFirst(entry.editorial == null, problem, "an editorial");
        entry.editorial = markdown;
    }

    @Override
    public void solution(Problem<?> problem, Expected expected, String fileName, String source) {
        Entry<?> entry = entry(problem);
        requireName("solution", fileName);
        Solution solution = new Solution(expected, fileName, source);
        for (Solution other : entry.solutions) {
            requireFirst(!other.path().equals(solution.path()), problem, "a solution " + solution.path());
        }
        entry.solutions.add(solution);
    }

    private <C> Entry<C> entry(Problem<C> problem) {
        String id = problem.id();
        Entry<?> known = entries.get(id);
        if (known == null) {
            if (!Catalogue.isId(id)) {
                throw origin.fault("the id \"" + id + "\" must consist of " + Catalogue.ID_RULE);
            }
            known = new Entry<>(problem, origin);
            entries.put(id, known);
        }
        if (!known.problem().equals(problem)) {
            throw origin.fault("duplicate id: the problem " + id + " is already defined by "
                    + known.origin().name()
                    + ". Choose another id or, to add to that problem, pass its own Problem object");
        }
        // The entry was made for this very problem, so it has the same type of case.
        @SuppressWarnings("unchecked")
        Entry<C> entry = (Entry<C>) known;
        return entry;
    }

    private void requireFirst(boolean first, Problem<?> problem, String part) {
        if (!first) {
            throw origin.fault(problem.id() + " already has " + part);
        }
    }

    /** These names become names of files. */
    private void requireName(String kind, String name) {
        if (!Catalogue.isId(name.replace('.', '-'))) {
            throw origin.fault("the " + kind + " name \"" + name + "\" must be up to 64 ASCII letters, digits and _.-,"
                    + " starting with a letter or digit");
        }
    }
}

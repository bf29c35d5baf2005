package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.io.Cache;
import cairn.io.Fingerprint;
import cairn.io.HashedFile;
import cairn.io.Json;
import cairn.io.Scratch;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.plugin.ProblemParts;
import cairn.plugin.TestRecipe;
import cairn.store.BuiltTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A problem folder's tests in the cache, under all that went into them: its Java, its limits, the seed, the jury's
 * programs, and the files that it is given.
 */
final class RememberedTests {
    private static final String INDEX = "index.json";

    private record Index(List<Entry> tests, List<String> notes) {}

    /** {@code reached} goes by the variables' names. */
    private record Entry(
            BuiltTest.Label label,
            Kept input,
            Kept output,
            @Nullable Kept dialogue,
            int cases,
            long cpuMillis,
            List<String> subtasks,
            Map<String, Range> reached) {}

    private record Kept(String name, long bytes, String sha256) {
        HashedFile in(Path folder) {
            return new HashedFile(folder.resolve(name), bytes, sha256);
        }
    }

    private RememberedTests() {}

    /** Fills two empty lists from the cache or, failing that, lets {@code make} fill them and keeps what they then hold. */
    static void restoreOrMake(TestMaker<?> maker, List<SuiteTest> tests, List<String> notes, Runnable make) {
        Optional<String> key = key(maker);
        Path folder = maker.scratch.newFolder();
        if (key.isPresent() && Uncheck.apply(Cache.user()::restore, key.get(), folder)) {
            Index index =
                    requireNonNull(Json.read(Uncheck.get(() -> Files.readString(folder.resolve(INDEX))), Index.class));
            index.tests.forEach(
                    test -> tests.add(restored(test, folder, maker.jury.posed().limits())));
            notes.addAll(index.notes);
            return;
        }
        make.run();
        // The key changes if the problem's Java has read a resource meanwhile, or someone has saved a file.
        if (key.isPresent() && key.equals(key(maker))) {
            keep(key.get(), tests, notes, maker.scratch);
        }
    }

    private static Optional<String> key(TestMaker<?> maker) {
        ProblemParts<?> parts = maker.jury.posed().parts();
        if (!maker.jury.posed().mistakes().isEmpty()) {
            return Optional.empty();
        }
        return maker.jury.fingerprint().flatMap(jury -> {
            List<Optional<String>> all = new ArrayList<>(List.of(Optional.of("tests " + maker.seed + " " + jury)));
            parts.recipes().forEach(recipe -> all.add(fingerprint(recipe, maker.jury)));
            return Fingerprint.ofKnown(all);
        });
    }

    private static Optional<String> fingerprint(TestRecipe<?> recipe, Jury<?> jury) {
        if (recipe instanceof TestRecipe.Printed<?> printed) {
            return jury.programs().generator(printed.command()).fingerprint();
        }
        List<String> parts = new ArrayList<>(List.of(recipe.name(), recipe.purpose()));
        if (recipe instanceof TestRecipe.Given<?> given) {
            Stream.concat(Stream.of(given.input()), Stream.ofNullable(given.answer()))
                    .forEach(file -> parts.addAll(List.of(file.name(), file.read(Fingerprint::ofContent))));
        }
        return Optional.of(Fingerprint.of(parts));
    }

    private static void keep(String key, List<SuiteTest> tests, List<String> notes, Scratch scratch) {
        Map<String, Path> files = new LinkedHashMap<>();
        List<Entry> entries = tests.stream().map(test -> entry(test, files)).toList();
        String index = Json.write(new Index(entries, notes));
        files.put(INDEX, scratch.write(".json", out -> out.write(index.getBytes(UTF_8))));
        Cache.user().keep(key, files);
    }

    private static Entry entry(SuiteTest test, Map<String, Path> files) {
        BuiltTest built = test.built();
        Map<String, Range> reached = new TreeMap<>();
        test.reached().forEach((variable, range) -> reached.put(variable.toString(), range));
        return new Entry(
                built.label(),
                kept(built.input(), files),
                kept(built.output(), files),
                built.dialogue() == null ? null : kept(built.dialogue(), files),
                built.tally().cases(),
                test.solved().cpuMillis(),
                built.subtasks(),
                reached);
    }

    private static Kept kept(HashedFile file, Map<String, Path> files) {
        String name = Integer.toString(files.size());
        files.put(name, file.path());
        return new Kept(name, file.bytes(), file.sha256());
    }

    private static SuiteTest restored(Entry test, Path folder, Limits limits) {
        Map<Variable, Range> reached = new HashMap<>();
        for (Variable variable : limits.variables()) {
            Optional.ofNullable(test.reached.get(variable.toString())).ifPresent(range -> reached.put(variable, range));
        }
        HashedFile input = test.input.in(folder);
        HashedFile output = test.output.in(folder);
        HashedFile dialogue = test.dialogue == null ? null : test.dialogue.in(folder);
        return new SuiteTest(
                new BuiltTest(
                        test.label,
                        input,
                        output,
                        new BuiltTest.Tally(test.cases, 0, Map.of()),
                        test.subtasks,
                        dialogue),
                new SolvedTest(
                        test.label.name(),
                        input.path(),
                        output.path(),
                        null,
                        test.cpuMillis,
                        dialogue == null ? null : dialogue.path(),
                        test.subtasks),
                reached);
    }
}

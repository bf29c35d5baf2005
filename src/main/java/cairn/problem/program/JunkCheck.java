package cairn.problem.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.Checking;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds a checker or an interactor that accepts anything, and with which every mark would be wrong. */
public final class JunkCheck {
    static final String JUNK = "?junk!";

    private static final int TESTS = 5;

    private JunkCheck() {}

    private record Tried(boolean acceptsAnything) {}

    /**
     * Throws {@link JuryException} if no wrong output is refused on any test that is tried. Almost any output may be right, so
     * one refusal is enough; and any output at all may be right where the answers are blank.
     */
    public static void require(Task task, List<SolvedTest> all) {
        Checking checking = task.checking();
        if (!checking.isOwnCode()) {
            return;
        }
        List<SolvedTest> tests =
                spread(Lists.filter(all, test -> checking.isInteractive() || !isBlank(test.answer())), TESTS);
        Supplier<CacheKey> key = () ->
                CacheKey.of(task.cache().checkingKey(), Lists.map(tests, test -> List.of(test.input(), test.answer())));
        Supplier<Tried> run = () -> new Tried(tests.stream().allMatch(test -> acceptsAnything(task, test)));
        if (!tests.isEmpty() && task.cache().get(key, Tried.class, run, any -> true).acceptsAnything) {
            throw task.juryError("the " + checking.role()
                    + " accepts junk: on no test that was tried does it refuse an empty, a senseless or a changed output"
                    + checking.program()
                            .map(
                                    own -> ". It is called by " + own.protocol().title()
                                            + "; if it follows another, state that by --checker-protocol, or by checkerProtocol in a spec")
                            .orElse(""));
        }
    }

    private static boolean isBlank(Path answer) {
        return answer.toFile().length() < 100
                && DataFile.of(answer).latin1Text().isBlank();
    }

    /** A checker that only prints a score may crash on what is no number, and that is no refusal. */
    private static boolean acceptsAnything(Task task, SolvedTest test) {
        return accepts(task, test, "").orElse(true)
                && accepts(task, test, JUNK + "\n").orElse(true)
                && accepts(task, test, changed(test)).orElse(false);
    }

    /** Empty if the checker fails. */
    private static Optional<Boolean> accepts(Task task, SolvedTest test, String output) {
        try {
            return Optional.of(task.type()
                    .judge(DataFile.of("junk", output.getBytes(ISO_8859_1)), test)
                    .isEmpty());
        } catch (JuryException noVerdict) {
            return Optional.empty();
        }
    }

    /** The answer with a digit put before each number, and junk in place of each word. */
    private static String changed(SolvedTest test) {
        return DataFile.of(test.answer())
                .latin1Text()
                .replaceAll("(?<![0-9.])[0-9]", "1$0")
                .replaceAll("(?<!\\S)[^\\s0-9]++(?!\\S)", JUNK);
    }

    /** At most so many items, from the first to the last at even steps. */
    static <T> List<T> spread(List<T> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(i -> all.get(i * (all.size() - 1) / (most - 1)))
                        .toList();
    }
}

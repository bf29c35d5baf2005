package cairn.problem.store;

import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each answer file to one input at most. The files are keyed by identity, since a record's hashCode is slow to link. */
final class TestPairing {
    /** What an input and its answer share, from the strictest key to the loosest. */
    private static final List<Function<TestName, String>> KEYS = List.of(
            TestName::stem,
            TestName::test,
            name -> name.stem().toLowerCase(Locale.ROOT),
            name -> name.test().toLowerCase(Locale.ROOT));

    /** For each input, the files that could go together, with the answers last. More than two are a doubt. */
    private final IdentityHashMap<DataFile, List<DataFile>> groups = new IdentityHashMap<>();

    /** Pairs some files that were found together, and returns the answers that fit no input. */
    List<TestName> add(List<TestName> names) {
        List<TestName> left = names.stream().allMatch(TestName::isInput) ? List.of() : names;
        for (Function<TestName, String> key : KEYS) {
            List<TestName> unpaired = new ArrayList<>();
            for (List<TestName> alike :
                    left.stream().collect(Collectors.groupingBy(key)).values()) {
                List<TestName> inputs = surest(Lists.filter(alike, TestName::isInput));
                List<TestName> outputs = surest(Lists.filter(alike, name -> !name.isInput()));
                if (inputs.isEmpty() || outputs.isEmpty()) {
                    unpaired.addAll(alike);
                } else {
                    List<DataFile> group = Lists.map(Lists.concat(inputs, outputs), TestName::file);
                    inputs.forEach(input -> groups.put(input.file(), group));
                }
            }
            left = unpaired;
        }
        return Lists.filter(left, name -> !name.isInput());
    }

    /** {@code 1.ans} outranks {@code 1.out}, and {@code 1.in} outranks {@code 1.dat} or a program named {@code 1}. */
    private static List<TestName> surest(List<TestName> names) {
        Comparator<TestName> rank = Comparator.comparing(TestName::role).thenComparing(name -> !name.byExtension());
        return names.stream()
                .min(rank)
                .map(best -> Lists.filter(names, name -> rank.compare(name, best) == 0))
                .orElse(names);
    }

    /** An answer file that may be this input's. */
    Optional<DataFile> candidate(DataFile input) {
        return Optional.ofNullable(groups.get(input)).map(group -> group.get(group.size() - 1));
    }

    /** Throws {@link UsageException} if the names leave a doubt. */
    @Nullable
    DataFile answerOf(DataFile input) {
        List<String> names = Lists.map(groups.getOrDefault(input, List.of()), file -> Escaper.text(file.name()));
        if (names.size() > 2) {
            throw new UsageException("it is unclear which answer goes with which input among "
                    + String.join(", ", names) + "; rename them, as in 1.in and 1.out");
        }
        return candidate(input).orElse(null);
    }
}

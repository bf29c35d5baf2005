package cairn.formats.guess;

import static java.util.Objects.requireNonNull;

import cairn.api.Range;
import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/** A spec guessed from input files: the likeliest layout that reads them all, and every rule that they all obey. */
public final class SpecGuess {
    private static final int MAX_FILES = 25;
    private static final int SMALL_BYTES = 40_000;
    private static final int MAX_BYTES = 4 << 20;
    private static final int ROUNDS = 4;

    private final InputStats stats;

    private SpecGuess(InputStats stats) {
        this.stats = stats;
    }

    /**
     * Searches for a layout on a sample of the small files. Another file that does not fit is passed to {@code misfits}
     * and joins the sample for the next round. Empty unless all files fit in the end.
     */
    public static Optional<SpecGuess> of(List<DataFile> inputs, Consumer<DataFile> misfits) {
        Map<DataFile, Integer> sizes = new HashMap<>();
        inputs.forEach(file -> sizes.put(file, file.read(in -> (int) IOUtils.skip(in, MAX_BYTES))));
        List<DataFile> bySize = inputs.stream()
                .sorted(Comparator.comparing(file -> requireNonNull(sizes.get(file))))
                .toList();
        int small = (int) Math.max(
                1, sizes.values().stream().filter(size -> size <= SMALL_BYTES).count());
        List<DataFile> searched = IntStream.range(0, MAX_FILES)
                .map(i -> i * (small - 1) / (MAX_FILES - 1))
                .distinct()
                .mapToObj(bySize::get)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int round = 0;
                round < ROUNDS && searched.stream().allMatch(file -> requireNonNull(sizes.get(file)) < MAX_BYTES);
                round++) {
            List<List<String[]>> files = searched.stream()
                    .map(file -> file.read(in -> TokenLines.split(in).toList()))
                    .toList();
            Optional<InputStats> stats = new LayoutSearch(files).find().map(InputStats::new);
            Optional<DataFile> misfit = stats.flatMap(
                    found -> bySize.stream().filter(file -> !found.add(file)).findFirst());
            if (misfit.isEmpty()) {
                return stats.filter(SpecGuess::isPrintableAscii).map(SpecGuess::new);
            }
            searched.add(misfit.get());
            misfits.accept(misfit.get());
        }
        return Optional.empty();
    }

    private static boolean isPrintableAscii(InputStats stats) {
        return stats.layout.blocks().stream()
                .map(stats::variables)
                .allMatch(all -> !all.isEmpty() && all.stream().allMatch(each -> each.tokens.isPrintableAscii()));
    }

    /** The spec's variables and {@code input} method, in Java. {@code probed} overrides ranges by variable name. */
    public String toJava(Map<String, Range> probed) {
        return new SpecWriter(stats, probed).write();
    }
}

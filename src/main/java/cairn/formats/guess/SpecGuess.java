package cairn.formats.guess;

import cairn.api.Range;
import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
        Map<DataFile, Long> sizes = new HashMap<>();
        inputs.forEach(file -> sizes.put(file, file.read(in -> IOUtils.skip(in, MAX_BYTES))));
        List<DataFile> bySize = new ArrayList<>(inputs);
        bySize.sort(Comparator.comparing(sizes::get));
        long small = sizes.values().stream().filter(size -> size <= SMALL_BYTES).count();
        Set<DataFile> sample = new LinkedHashSet<>();
        for (int i = 0; i < MAX_FILES; i++) {
            sample.add(bySize.get((int) (i * Math.max(0, small - 1) / (MAX_FILES - 1))));
        }
        for (int round = 0; round < ROUNDS && sample.stream().map(sizes::get).allMatch(n -> n < MAX_BYTES); round++) {
            Optional<InputStats> stats = new LayoutSearch(sample).find().map(InputStats::new);
            Optional<DataFile> misfit = stats.flatMap(
                    found -> bySize.stream().filter(file -> !found.add(file)).findFirst());
            if (misfit.isEmpty()) {
                return stats.filter(SpecGuess::isPrintableAscii).map(SpecGuess::new);
            }
            sample.add(misfit.get());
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
        return new SpecWriter(stats, new Declarations(stats, probed)).write();
    }
}

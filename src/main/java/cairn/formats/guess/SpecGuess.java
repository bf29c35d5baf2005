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

/** A spec that is guessed from input files: the likeliest layout that reads them all, and every rule that they all keep. */
public final class SpecGuess {
    private static final int MOST_FILES = 25;
    private static final int SMALL_BYTES = 40_000;
    private static final int MOST_BYTES = 4 << 20;
    private static final int ROUNDS = 4;

    private final Survey survey;

    private SpecGuess(Survey survey) {
        this.survey = survey;
    }

    /** The layout is searched for on the small files. One that does not fit it is told of, and joins those. Nothing unless all fit in the end. */
    public static Optional<SpecGuess> of(List<DataFile> inputs, Consumer<DataFile> misfits) {
        Map<DataFile, Integer> sizes = new HashMap<>();
        inputs.forEach(file -> sizes.put(file, file.read(in -> (int) IOUtils.skip(in, MOST_BYTES))));
        List<DataFile> bySize = inputs.stream()
                .sorted(Comparator.comparing(file -> requireNonNull(sizes.get(file))))
                .toList();
        int small = (int) Math.max(
                1, sizes.values().stream().filter(size -> size <= SMALL_BYTES).count());
        List<DataFile> searched = IntStream.range(0, MOST_FILES)
                .map(i -> i * (small - 1) / (MOST_FILES - 1))
                .distinct()
                .mapToObj(bySize::get)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int round = 0;
                round < ROUNDS && searched.stream().allMatch(file -> requireNonNull(sizes.get(file)) < MOST_BYTES);
                round++) {
            List<List<String[]>> files = searched.stream()
                    .map(file -> file.read(in -> TokenLines.in(in).toList()))
                    .toList();
            Optional<Survey> survey = Optional.of(files)
                    .filter(all -> all.stream().noneMatch(List::isEmpty))
                    .flatMap(all -> new LayoutSearch(all).find())
                    .map(Survey::new);
            Optional<DataFile> misfit = survey.flatMap(
                    found -> bySize.stream().filter(file -> !found.add(file)).findFirst());
            if (misfit.isEmpty()) {
                return survey.filter(SpecGuess::isAscii).map(SpecGuess::new);
            }
            searched.add(misfit.get());
            misfits.accept(misfit.get());
        }
        return Optional.empty();
    }

    private static boolean isAscii(Survey survey) {
        return survey.layout.blocks().stream()
                .allMatch(block -> !survey.of(block).isEmpty()
                        && survey.of(block).stream()
                                .allMatch(
                                        seen -> seen.letters.nextSetBit(0) >= ' ' && seen.letters.length() <= '~' + 1));
    }

    /** Its variables and its {@code input}, as members of a class. {@code probed} has the bounds that are known better than the files show. */
    public String java(Map<String, Range> probed) {
        return SpecWriter.java(survey, probed);
    }
}

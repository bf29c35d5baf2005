package cairn.formats.guess;

import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads whole files in one layout, and gathers what they all keep to. */
final class Survey implements Block.Listener {
    final FileLayout layout;

    /** The lone values, in the order in which lengths count them. */
    final List<Seen> lone = new ArrayList<>();

    final IdentityHashMap<Block, EdgeFacts> edges = new IdentityHashMap<>();

    /** The blocks in which a whole line has come twice. */
    final Set<Block> repeating = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The greatest sum in one file of a number, of the product of two, or of the lengths of a word. */
    final Map<List<Seen>, Long> totals = new LinkedHashMap<>();

    long mostCases;

    private final IdentityHashMap<Block, List<Seen>> variables = new IdentityHashMap<>();
    private final Map<List<Seen>, Long> sums = new HashMap<>();
    private final List<@Nullable Long> numbers = new ArrayList<>();
    private final List<Seen> earlier = new ArrayList<>();
    private final Set<String> lines = new HashSet<>();

    Survey(FileLayout layout) {
        this.layout = layout;
    }

    /** Returns whether the file fits. If not, what has been gathered is worthless. */
    boolean add(DataFile file) {
        sums.clear();
        long cases =
                file.read(in -> layout.read(new TokenLines(TokenLines.in(in).iterator()), numbers, this));
        mostCases = Math.max(mostCases, cases);
        sums.forEach((term, sum) -> totals.merge(term, sum, Math::max));
        return cases > 0;
    }

    /** In the order of their places. */
    List<Seen> of(Block block) {
        return variables.computeIfAbsent(block, first -> new ArrayList<>());
    }

    @Override
    public void begin(Block block) {
        earlier.clear();
        earlier.addAll(lone.subList(0, numbers.size()));
        lines.clear();
    }

    @Override
    public void value(Block block, String tag, int place, String token, long item) {
        Seen seen = find(block, tag, place);
        seen.note(token, item, earlier);
        boolean isOwn = block.form() == Block.Form.TAGGED || place < block.width();
        if (isOwn) {
            earlier.add(seen);
        }
        sums.merge(List.of(seen), seen.latest, Survey::sum);
    }

    private Seen find(Block block, String tag, int place) {
        for (Seen seen : of(block)) {
            if (seen.place == place && seen.tag.equals(tag)) {
                return seen;
            }
        }
        Seen first = new Seen(block, tag, place);
        of(block).add(first);
        if (block.form() == Block.Form.LONE) {
            lone.add(first);
        }
        return first;
    }

    @Override
    public void endLine(Block block, String[] line) {
        earlier.subList(numbers.size(), earlier.size()).clear();
        if (block.form() == Block.Form.LINES && line.length > 1) {
            edges.computeIfAbsent(block, first -> new EdgeFacts()).add(line[0], line[1]);
            if (!repeating.contains(block) && !lines.add(String.join(" ", line))) {
                repeating.add(block);
            }
        }
    }

    @Override
    public void end(Block block) {
        of(block).forEach(Seen::endRun);
        if (block.form() == Block.Form.LINES && block.width() > 1) {
            edges.computeIfAbsent(block, first -> new EdgeFacts()).endGraph(earlier);
        }
        for (int i = 0; block.form() == Block.Form.LONE && i < of(block).size(); i++) {
            Seen second = of(block).get(i);
            lone.subList(0, lone.indexOf(second))
                    .forEach(first -> sums.merge(
                            List.of(first, second),
                            (long) ((double) first.latest * (double) second.latest),
                            Survey::sum));
        }
    }

    private static long sum(long a, long b) {
        return b > 0 && a + b < a ? Long.MAX_VALUE : a + b;
    }
}

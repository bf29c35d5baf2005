package cairn.formats.guess;

import static cairn.formats.guess.LengthFormula.ONE;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Framing;
import cairn.formats.guess.LineBlock.Form;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Finds the likeliest layout that reads all the given files, by a best-first search that adds one block at a time. */
final class LayoutSearch {
    private static final int MAX_FILES = 25;
    private static final int SMALL_BYTES = 40_000;
    private static final int MAX_BYTES = 4 << 20;
    private static final int ROUNDS = 4;
    private static final int MAX_STEPS = 200_000;
    private static final long MAX_TOKENS = 60_000_000;
    private static final int MAX_BLOCKS = 10;
    private static final int MAX_WIDTH = 12;
    private static final double PROHIBITIVE_COST = 100;

    /** The cost of a variable whose tokens are both numbers and words. */
    private static final double MIXED_TYPES_COST = 1.5;

    /** The cost of reading the first line as the number of cases. */
    private static final double COUNTED_COST = 1.3;

    /** The cost of reading cases until the end of the file, if every file then has the same number. */
    private static final double FIXED_CASES_COST = 2;

    /**
     * A guessed layout of an input file: the blocks of one case, and how the cases are framed.
     *
     * @param terminator the line that ends cases which have no count; empty if only the end of the file does
     */
    record Layout(Framing framing, String terminator, List<LineBlock> blocks) {
        /** Returns the number of cases read, or -1 if the file does not fit. Refills {@code scalars} for each case. */
        long read(TokenLines in, List<@Nullable Long> scalars, LineBlock.Listener listener) {
            long stated = framing == Framing.ONE_CASE ? 1 : Long.MAX_VALUE;
            if (framing == Framing.COUNTED) {
                stated = in.peek().length == 1 ? requireNonNullElse(TokenLines.integer(in.take()[0]), -1L) : -1;
            }
            long cases = 0;
            boolean isUncounted = framing == Framing.ENDED_BY_ZERO;
            while (cases < stated
                    && !(isUncounted && String.join(" ", in.peek()).equals(terminator))) {
                cases++;
                scalars.clear();
                int before = in.taken();
                if (!blocks.stream().allMatch(block -> block.read(in, scalars, listener)) || in.taken() == before) {
                    return -1;
                }
            }
            if (!terminator.isEmpty()) {
                in.take();
            }
            return in.peek().length == 0 && cases > 0 ? cases : -1;
        }
    }

    /** How far a partial layout has read into the first case of one file. */
    private record Position(int line, List<@Nullable Long> scalars) {}

    /** Pending work of the search. The cheapest step runs first, and {@code sequence} breaks ties. */
    private record Step(double cost, int sequence, Runnable action) {}

    private final List<List<String[]>> files = new ArrayList<>();
    private final Queue<Step> steps =
            new PriorityQueue<>(Comparator.comparingDouble(Step::cost).thenComparingInt(Step::sequence));
    private int nextSequence;
    private long tokensRead;
    private @Nullable Layout found;

    /**
     * Searches for a layout on a sample of the small files. Another file that does not fit is passed to {@code misfits}
     * and joins the sample for the next round. Returns the statistics of all the files, if they all fit in the end.
     */
    static Optional<InputStats> fit(List<DataFile> inputs, Consumer<DataFile> misfits) {
        Map<DataFile, Long> sizes = new HashMap<>();
        inputs.forEach(file -> sizes.put(file, file.read(in -> IOUtils.skip(in, MAX_BYTES))));
        List<DataFile> bySize = Lists.sorted(inputs, Comparator.comparing(sizes::get));
        long small = Lists.count(sizes.values(), size -> size <= SMALL_BYTES);
        Set<DataFile> sample = new LinkedHashSet<>(Lists.indexed(
                MAX_FILES, i -> bySize.get((int) (i * Math.max(0, small - 1) / (MAX_FILES - 1)))));
        for (int round = 0; round < ROUNDS && sample.stream().map(sizes::get).allMatch(n -> n < MAX_BYTES); round++) {
            Optional<InputStats> stats = new LayoutSearch().find(sample).map(InputStats::new);
            Optional<DataFile> misfit = stats.flatMap(found -> Lists.first(bySize, file -> !found.add(file)));
            if (misfit.isEmpty()) {
                return stats;
            }
            sample.add(misfit.get());
            misfits.accept(misfit.get());
        }
        return Optional.empty();
    }

    /** The smallest files should come first, since most wrong layouts fail on any. */
    private Optional<Layout> find(Collection<DataFile> inputs) {
        inputs.forEach(input -> files.add(input.read(in -> TokenLines.split(in).toList())));
        if (files.stream().anyMatch(List::isEmpty)) {
            return Optional.empty();
        }
        branch(0, new Layout(Framing.ONE_CASE, "", List.of()), allAt(0));
        if (files.stream().allMatch(file -> file.get(0).length == 1 && TokenLines.integer(file.get(0)[0]) != null)) {
            branch(COUNTED_COST, new Layout(Framing.COUNTED, "", List.of()), allAt(1));
        }
        for (int i = 0; found == null && i < MAX_STEPS && tokensRead < MAX_TOKENS && !steps.isEmpty(); i++) {
            steps.remove().action.run();
        }
        return Optional.ofNullable(found);
    }

    private void enqueue(double cost, Runnable action) {
        steps.add(new Step(cost, nextSequence++, action));
    }

    private List<Position> allAt(int line) {
        return Collections.nCopies(files.size(), new Position(line, List.of()));
    }

    /** Records whether each variable's tokens are numbers, words or both, and the cost of that. */
    private final class TokenTypes implements LineBlock.Listener {
        private static final int NUMBER = 1;
        private static final int WORD = 2;

        private final IdentityHashMap<LineBlock, Map<String, Integer>> seen = new IdentityHashMap<>();

        @Override
        public void value(LineBlock block, String tag, int column, String token, long index) {
            tokensRead++;
            boolean isNumber = token.chars().allMatch(c -> (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ' ')
                    && Character.isDigit(token.charAt(token.length() - 1));
            seen.computeIfAbsent(block, first -> new HashMap<>())
                    .merge(column + tag, isNumber ? NUMBER : WORD, (a, b) -> a | b);
        }

        double cost() {
            double cost = 0;
            for (Map.Entry<LineBlock, Map<String, Integer>> block : seen.entrySet()) {
                Collection<Integer> columns = block.getValue().values();
                cost += block.getKey().form() == Form.TEXT
                        ? PROHIBITIVE_COST * Collections.frequency(columns, NUMBER)
                        : MIXED_TYPES_COST * Collections.frequency(columns, NUMBER | WORD);
            }
            return cost;
        }
    }

    private TokenLines lines(int file, int from) {
        return new TokenLines(files.get(file).listIterator(from));
    }

    /** Appends a block to a partial layout, if it fits the next lines of every file. */
    private void extend(double cost, Layout layout, List<Position> starts, LineBlock block) {
        List<Position> positions = new ArrayList<>();
        TokenTypes types = new TokenTypes();
        for (int file = 0; file < files.size(); file++) {
            Position position = starts.get(file);
            TokenLines in = lines(file, position.line);
            List<@Nullable Long> scalars = new ArrayList<>(position.scalars);
            if (!block.read(in, scalars, types)) {
                return;
            }
            positions.add(new Position(position.line + in.taken(), scalars));
        }
        if (!types.seen.isEmpty() && types.cost() < PROHIBITIVE_COST) {
            List<LineBlock> blocks = Lists.concat(layout.blocks(), List.of(block));
            offerWhole(layout.framing(), blocks);
            branch(cost + types.cost(), new Layout(layout.framing(), "", blocks), positions);
        }
    }

    /** Queues a layout to be tried on the whole files, once for each framing that may apply. */
    private void offerWhole(Framing framing, List<LineBlock> blocks) {
        double cost = blocks.stream().mapToDouble(LineBlock::cost).sum();
        if (framing == Framing.COUNTED) {
            // One-line cases can also be read as the lines of a single case, which is preferred.
            boolean isOneLine = blocks.size() == 1 && blocks.get(0).count().equals(ONE);
            offer(cost + COUNTED_COST + (isOneLine ? 1 : 0), new Layout(framing, "", blocks));
            return;
        }
        offer(cost, new Layout(framing, "", blocks));
        offer(cost + 2.6, new Layout(Framing.ENDED_BY_ZERO, "", blocks));
        String[] lastLine = files.get(0).get(files.get(0).size() - 1);
        String last = String.join(" ", lastLine);
        boolean isShared = files.stream().allMatch(file -> Arrays.equals(file.get(file.size() - 1), lastLine));
        if (isShared && last.matches("0( 0)*|-1( -1)*|(?i:end)|[#*.]")) {
            offer(cost + 1.2, new Layout(Framing.ENDED_BY_ZERO, last, blocks));
        }
    }

    private void offer(double cost, Layout layout) {
        enqueue(cost, () -> readWhole(cost, layout));
    }

    /** If a layout fits all the files, queues its acceptance, at the cost that its token types and case counts add. */
    private void readWhole(double cost, Layout layout) {
        TokenTypes types = new TokenTypes();
        Set<Long> cases = new HashSet<>();
        for (int file = 0; file < files.size() && !cases.contains(-1L); file++) {
            cases.add(layout.read(lines(file, 0), new ArrayList<>(), types));
        }
        if (!cases.contains(-1L)) {
            boolean isFixed =
                    cases.size() == 1 && layout.framing == Framing.ENDED_BY_ZERO && layout.terminator.isEmpty();
            enqueue(cost + types.cost() + (isFixed ? FIXED_CASES_COST : 0), () -> found = layout);
        }
    }

    private void branch(double cost, Layout layout, List<Position> positions) {
        Set<Integer> widths = new TreeSet<>(Lists.indexed(
                files.size(), file -> lines(file, positions.get(file).line).peek().length));
        widths.remove(0);
        if (!widths.isEmpty() && layout.blocks().size() < MAX_BLOCKS) {
            int linesLeft = files.get(0).size() - positions.get(0).line;
            int scalars = Math.min(MAX_WIDTH, positions.get(0).scalars.size());
            for (LineBlock block : candidates(widths, scalars, linesLeft)) {
                enqueue(cost + block.cost(), () -> extend(cost + block.cost(), layout, positions, block));
            }
        }
    }

    /** The possible next blocks, given the widths of the next lines and the lines left in the first file. */
    private static List<LineBlock> candidates(Set<Integer> widths, int scalars, int linesLeft) {
        List<LengthFormula> lengths = LengthFormula.candidates(scalars);
        // A line count that is a sum is read as one block per term, so that each gets its own bounds.
        List<LengthFormula> counts = new ArrayList<>(Lists.filter(lengths, length -> !length.isSum()));
        IntStream.rangeClosed(5, 10).forEach(count -> counts.add(LengthFormula.constant(count)));
        if (linesLeft > 10) {
            counts.add(LengthFormula.constant(linesLeft));
        }
        List<Integer> narrow =
                widths.stream().filter(width -> width <= MAX_WIDTH).limit(3).toList();
        List<LineBlock> blocks = new ArrayList<>();
        narrow.forEach(width -> blocks.add(LineBlock.lines(Form.SCALARS, ONE, width)));
        int narrowest = Collections.min(widths);
        if (narrowest > 6) {
            blocks.add(LineBlock.rows(ONE, LengthFormula.constant(narrowest)));
        }
        lengths.forEach(length -> blocks.add(LineBlock.rows(ONE, length)));
        for (LengthFormula count : counts) {
            narrow.forEach(width -> blocks.add(LineBlock.lines(Form.LINES, count, width)));
            lengths.stream()
                    .filter(length -> length.cost() + count.cost() < 1.2)
                    .forEach(length -> blocks.add(LineBlock.rows(count, length)));
            blocks.add(LineBlock.lines(Form.TAGGED, count, 0));
            narrow.forEach(width -> blocks.add(LineBlock.lines(Form.LISTS_BELOW, count, width)));
        }
        counts.add(ONE);
        for (LengthFormula count : counts) {
            IntStream.rangeClosed(1, 3).forEach(width -> blocks.add(LineBlock.lines(Form.LISTS, count, width)));
            blocks.add(LineBlock.lines(Form.TEXT, count, 0));
        }
        return blocks;
    }
}

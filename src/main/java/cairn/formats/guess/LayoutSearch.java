package cairn.formats.guess;

import cairn.api.Framing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the likeliest layout that reads all the given files, by a best-first search that adds one block at a time. */
final class LayoutSearch {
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

    /** How far a partial layout has read into the first case of one file. */
    private record Position(int line, List<@Nullable Long> scalars) {}

    /**
     * A layout to extend by {@code next} or, without that, to try on whole files. {@code sequence} breaks ties in cost.
     */
    private record Step(
            double cost,
            int sequence,
            FileLayout layout,
            List<Position> positions,
            @Nullable Block next,
            boolean fitsAllFiles) {}

    private final List<List<String[]>> files;
    private final Queue<Step> steps =
            new PriorityQueue<>(Comparator.comparingDouble(Step::cost).thenComparingInt(Step::sequence));
    private int nextSequence;
    private long tokensRead;

    /** The smallest files should come first, since most wrong layouts fail on any. */
    LayoutSearch(List<List<String[]>> files) {
        this.files = files;
    }

    Optional<FileLayout> find() {
        start(0, Framing.ONE_CASE, 0);
        if (files.stream().allMatch(file -> file.get(0).length == 1 && TokenLines.integer(file.get(0)[0]) != null)) {
            start(COUNTED_COST, Framing.COUNTED, 1);
        }
        for (int tries = 0; tries < MAX_STEPS && tokensRead < MAX_TOKENS && !steps.isEmpty(); tries++) {
            Step step = steps.remove();
            if (step.next != null) {
                extend(step, step.next);
            } else if (step.fitsAllFiles) {
                return Optional.of(step.layout);
            } else {
                readWhole(step);
            }
        }
        return Optional.empty();
    }

    private void start(double cost, Framing framing, int line) {
        Position start = new Position(line, List.of());
        branch(cost, new FileLayout(framing, "", List.of()), Collections.nCopies(files.size(), start));
    }

    /** Records whether each variable's tokens are numbers, words or both, and the cost of that. */
    private final class TokenTypes implements Block.Listener {
        private static final int NUMBER = 1;
        private static final int WORD = 2;

        private final IdentityHashMap<Block, Map<String, Integer>> seen = new IdentityHashMap<>();

        @Override
        public void value(Block block, String tag, int column, String token, long index) {
            tokensRead++;
            boolean isNumber = token.chars().allMatch(c -> (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ' ')
                    && Character.isDigit(token.charAt(token.length() - 1));
            seen.computeIfAbsent(block, first -> new HashMap<>())
                    .merge(column + tag, isNumber ? NUMBER : WORD, (a, b) -> a | b);
        }

        double cost() {
            double cost = 0;
            for (Map.Entry<Block, Map<String, Integer>> block : seen.entrySet()) {
                Collection<Integer> columns = block.getValue().values();
                cost += block.getKey().form() == Block.Form.TEXT
                        ? PROHIBITIVE_COST * Collections.frequency(columns, NUMBER)
                        : MIXED_TYPES_COST * Collections.frequency(columns, NUMBER | WORD);
            }
            return cost;
        }
    }

    private TokenLines lines(int file, int from) {
        return new TokenLines(
                files.get(file).listIterator(Math.min(from, files.get(file).size())));
    }

    private void extend(Step step, Block block) {
        List<Position> positions = new ArrayList<>();
        TokenTypes types = new TokenTypes();
        for (int file = 0; file < files.size(); file++) {
            Position position = step.positions.get(file);
            TokenLines in = lines(file, position.line);
            List<@Nullable Long> scalars = new ArrayList<>(position.scalars);
            if (!block.read(in, scalars, types)) {
                return;
            }
            positions.add(new Position(position.line + in.taken(), scalars));
        }
        if (!types.seen.isEmpty() && types.cost() < PROHIBITIVE_COST) {
            offerWhole(step.layout.with(block));
            branch(step.cost + types.cost(), step.layout.with(block), positions);
        }
    }

    /**
     * Queues a layout with each framing. Counted one-line cases cost more, as they also read as the lines of one case.
     */
    private void offerWhole(FileLayout layout) {
        double cost = layout.blocks().stream().mapToDouble(Block::cost).sum()
                + (layout.framing() == Framing.COUNTED ? COUNTED_COST : 0);
        boolean isOneLine =
                layout.blocks().size() == 1 && layout.blocks().get(0).count().equals(LengthFormula.ONE);
        if (layout.framing() == Framing.COUNTED) {
            offer(isOneLine ? cost + 1 : cost, layout);
            return;
        }
        offer(cost, layout);
        offer(cost + 2.6, new FileLayout(Framing.ENDED_BY_ZERO, "", layout.blocks()));
        Set<String> lastLines = files.stream()
                .map(file -> String.join(" ", file.get(file.size() - 1)))
                .collect(Collectors.toSet());
        String last = lastLines.iterator().next();
        if (lastLines.size() == 1 && last.matches("0( 0)*|-1( -1)*|(?i:end)|[#*.]")) {
            offer(cost + 1.2, new FileLayout(Framing.ENDED_BY_ZERO, last, layout.blocks()));
        }
    }

    private void offer(double cost, FileLayout layout) {
        steps.add(new Step(cost, nextSequence++, layout, List.of(), null, false));
    }

    /** Requeues a layout that fits all the files, with the cost that their token types and numbers of cases add. */
    private void readWhole(Step step) {
        TokenTypes types = new TokenTypes();
        Set<Long> cases = new HashSet<>();
        for (int file = 0; file < files.size() && !cases.contains(-1L); file++) {
            cases.add(step.layout.read(lines(file, 0), new ArrayList<>(), types));
        }
        if (!cases.contains(-1L)) {
            boolean isFixed = cases.size() == 1
                    && step.layout.framing() == Framing.ENDED_BY_ZERO
                    && step.layout.terminator().isEmpty();
            steps.add(new Step(
                    step.cost + types.cost() + (isFixed ? FIXED_CASES_COST : 0),
                    nextSequence++,
                    step.layout,
                    List.of(),
                    null,
                    true));
        }
    }

    private void branch(double cost, FileLayout layout, List<Position> positions) {
        Set<Integer> widths = IntStream.range(0, files.size())
                .map(file -> lines(file, positions.get(file).line).peek().length)
                .filter(width -> width > 0)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        if (!widths.isEmpty() && layout.blocks().size() < MAX_BLOCKS) {
            int linesLeft = files.get(0).size() - positions.get(0).line;
            candidates(widths, Math.min(MAX_WIDTH, positions.get(0).scalars.size()), linesLeft)
                    .forEach(block ->
                            steps.add(new Step(cost + block.cost(), nextSequence++, layout, positions, block, false)));
        }
    }

    /**
     * The blocks that may come next, given the widths of the files' next lines and the lines left in the first file.
     */
    private static List<Block> candidates(Set<Integer> widths, int scalars, int linesLeft) {
        List<LengthFormula> lengths = LengthFormula.candidates(scalars);
        // A line count that is a sum is read as one block per term, so that each gets its own bounds.
        List<LengthFormula> counts =
                lengths.stream().filter(length -> !length.isSum()).collect(Collectors.toCollection(ArrayList::new));
        IntStream.concat(IntStream.rangeClosed(5, 10), IntStream.of(linesLeft))
                .distinct()
                .filter(count -> count > 4)
                .mapToObj(LengthFormula::constant)
                .forEach(counts::add);
        List<Integer> narrow =
                widths.stream().filter(width -> width <= MAX_WIDTH).limit(3).toList();
        List<Block> blocks = new ArrayList<>();
        narrow.forEach(width -> blocks.add(Block.of(Block.Form.SCALARS, LengthFormula.ONE, width, LengthFormula.ONE)));
        widths.stream()
                .limit(1)
                .filter(width -> width > 6)
                .forEach(width ->
                        blocks.add(Block.of(Block.Form.ROWS, LengthFormula.ONE, 0, LengthFormula.constant(width))));
        lengths.forEach(length -> blocks.add(Block.of(Block.Form.ROWS, LengthFormula.ONE, 0, length)));
        for (LengthFormula count : counts) {
            narrow.forEach(width -> blocks.add(Block.of(Block.Form.LINES, count, width, LengthFormula.ONE)));
            lengths.stream()
                    .filter(length -> length.cost() + count.cost() < 1.2)
                    .forEach(length -> blocks.add(Block.of(Block.Form.ROWS, count, 0, length)));
            blocks.add(Block.of(Block.Form.TAGGED, count, 0, LengthFormula.ONE));
            narrow.forEach(width -> blocks.add(Block.of(Block.Form.LISTS_BELOW, count, width, LengthFormula.ONE)));
        }
        counts.add(LengthFormula.ONE);
        for (LengthFormula count : counts) {
            IntStream.rangeClosed(1, 3)
                    .forEach(width -> blocks.add(Block.of(Block.Form.LISTS, count, width, LengthFormula.ONE)));
            blocks.add(Block.of(Block.Form.TEXT, count, 0, LengthFormula.ONE));
        }
        return blocks;
    }
}

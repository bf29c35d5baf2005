package cairn.formats.guess;

import cairn.api.Framing;
import java.util.ArrayList;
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

/** Finds the likeliest layout that reads every one of some files. It lengthens the cheapest layout so far, block by block. */
final class LayoutSearch {
    private static final int MOST_TRIES = 200_000;
    private static final long MOST_TOKENS = 60_000_000;
    private static final int MOST_BLOCKS = 10;
    private static final int WIDEST = 12;

    /** What it costs to take numbers and words for values of one variable, or a line of only numbers for text. */
    private static final double MIXED = 1.5;

    /** What it costs to take the first line for a number of cases. */
    private static final double COUNTED = 1.3;

    /** What it costs to take lines for cases that go on to the end, if every file has as many. */
    private static final double FIXED = 2;

    /** Where a layout stands in one file, after its first case so far. */
    private record Place(int line, List<@Nullable Long> numbers) {}

    /** A layout to try: with one more block, or as it is on whole files. Each has a number, so that equal costs keep their order. */
    private record Step(
            double cost,
            int number,
            FileLayout layout,
            List<Place> places,
            @Nullable Block next,
            boolean isRead) {}

    private final List<List<String[]>> files;
    private final Queue<Step> steps =
            new PriorityQueue<>(Comparator.comparingDouble(Step::cost).thenComparingInt(Step::number));
    private int numbered;
    private long tokens;

    /** The smallest files should come first, since most wrong layouts fail on any. */
    LayoutSearch(List<List<String[]>> files) {
        this.files = files;
    }

    Optional<FileLayout> find() {
        start(0, Framing.ONE_CASE, 0);
        if (files.stream().allMatch(file -> file.get(0).length == 1 && TokenLines.integer(file.get(0)[0]) != null)) {
            start(COUNTED, Framing.COUNTED, 1);
        }
        for (int tries = 0; tries < MOST_TRIES && tokens < MOST_TOKENS && !steps.isEmpty(); tries++) {
            Step step = steps.remove();
            if (step.next != null) {
                lengthen(step, step.next);
            } else if (step.isRead) {
                return Optional.of(step.layout);
            } else {
                readWhole(step);
            }
        }
        return Optional.empty();
    }

    private void start(double cost, Framing framing, int line) {
        branch(
                cost,
                new FileLayout(framing, "", List.of()),
                files.stream().map(file -> new Place(line, List.of())).toList());
    }

    /** Notes which kinds of token each variable has had. */
    private final class Kinds implements Block.Listener {
        private final IdentityHashMap<Block, Map<String, Integer>> seen = new IdentityHashMap<>();

        @Override
        public void value(Block block, String tag, int place, String token, long item) {
            tokens++;
            boolean isNumber = token.chars()
                            .allMatch(sign -> (sign >= '0' && sign <= '9') || sign == '-' || sign == '.' || sign == ' ')
                    && Character.isDigit(token.charAt(token.length() - 1));
            seen.computeIfAbsent(block, first -> new HashMap<>()).merge(place + tag, isNumber ? 1 : 2, (a, b) -> a | b);
        }

        double cost() {
            return seen.entrySet().stream()
                    .mapToDouble(block -> block.getValue().values().stream()
                                    .filter(kinds -> block.getKey().form() == Block.Form.TEXT ? kinds == 1 : kinds == 3)
                                    .count()
                            * (block.getKey().form() == Block.Form.TEXT ? 100 : MIXED))
                    .sum();
        }
    }

    private TokenLines lines(int file, int from) {
        return new TokenLines(
                files.get(file).listIterator(Math.min(from, files.get(file).size())));
    }

    private void lengthen(Step step, Block block) {
        List<Place> places = new ArrayList<>();
        Kinds kinds = new Kinds();
        for (int file = 0; file < files.size(); file++) {
            Place place = step.places.get(file);
            TokenLines in = lines(file, place.line);
            List<@Nullable Long> numbers = new ArrayList<>(place.numbers);
            if (!block.read(in, numbers, kinds)) {
                return;
            }
            places.add(new Place(place.line + in.taken, numbers));
        }
        if (!kinds.seen.isEmpty() && kinds.cost() < 100) {
            offerWhole(step.layout.with(block));
            branch(step.cost + kinds.cost(), step.layout.with(block), places);
        }
    }

    /** Cases that are one line each are as well read as the lines of one case. */
    private void offerWhole(FileLayout layout) {
        double cost = layout.blocks().stream().mapToDouble(Block::cost).sum()
                + (layout.framing() == Framing.COUNTED ? COUNTED : 0);
        boolean isOneLine =
                layout.blocks().size() == 1 && layout.blocks().get(0).count().equals(Length.ONE);
        if (layout.framing() == Framing.COUNTED) {
            offer(isOneLine ? cost + 1 : cost, layout);
            return;
        }
        offer(cost, layout);
        offer(cost + 2.6, new FileLayout(Framing.ENDED_BY_ZERO, "", layout.blocks()));
        Set<String> lastLines = files.stream()
                .map(file -> String.join(" ", file.get(file.size() - 1)))
                .collect(Collectors.toSet());
        if (lastLines.size() == 1 && lastLines.iterator().next().matches("0( 0)*|-1( -1)*|(?i:end)|[#*.]")) {
            offer(
                    cost + 1.2,
                    new FileLayout(Framing.ENDED_BY_ZERO, lastLines.iterator().next(), layout.blocks()));
        }
    }

    private void offer(double cost, FileLayout layout) {
        steps.add(new Step(cost, numbered++, layout, List.of(), null, false));
    }

    /** A layout that reads all the files waits once more, at the cost that their tokens and their numbers of cases add. */
    private void readWhole(Step step) {
        Kinds kinds = new Kinds();
        Set<Long> cases = new HashSet<>();
        for (int file = 0; file < files.size() && !cases.contains(-1L); file++) {
            cases.add(step.layout.read(lines(file, 0), new ArrayList<>(), kinds));
        }
        if (!cases.contains(-1L)) {
            boolean isFixed = cases.size() == 1
                    && step.layout.framing() == Framing.ENDED_BY_ZERO
                    && step.layout.closingLine().isEmpty();
            steps.add(new Step(
                    step.cost + kinds.cost() + (isFixed ? FIXED : 0), numbered++, step.layout, List.of(), null, true));
        }
    }

    private void branch(double cost, FileLayout layout, List<Place> places) {
        Set<Integer> widths = IntStream.range(0, files.size())
                .map(file -> lines(file, places.get(file).line).peek().length)
                .filter(width -> width > 0)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        if (!widths.isEmpty() && layout.blocks().size() < MOST_BLOCKS) {
            int left = files.get(0).size() - places.get(0).line;
            candidates(widths, Math.min(WIDEST, places.get(0).numbers.size()), left)
                    .forEach(block ->
                            steps.add(new Step(cost + block.cost(), numbered++, layout, places, block, false)));
        }
    }

    /** {@code widths} are those of the next lines, and {@code left} is how many lines the first file still has. */
    private static List<Block> candidates(Set<Integer> widths, int numbers, int left) {
        List<Length> lengths = Length.from(numbers);
        // Lines that number a sum are read as a block for each term, which gives each its own bounds.
        List<Length> counts =
                lengths.stream().filter(length -> !length.isSum()).collect(Collectors.toCollection(ArrayList::new));
        IntStream.concat(IntStream.rangeClosed(5, 10), IntStream.of(left))
                .distinct()
                .filter(count -> count > 4)
                .mapToObj(Length::constant)
                .forEach(counts::add);
        List<Integer> narrow =
                widths.stream().filter(width -> width <= WIDEST).limit(3).toList();
        List<Block> blocks = new ArrayList<>();
        narrow.forEach(width -> blocks.add(Block.of(Block.Form.LONE, Length.ONE, width, Length.ONE)));
        widths.stream()
                .limit(1)
                .filter(width -> width > 6)
                .forEach(width -> blocks.add(Block.of(Block.Form.ROWS, Length.ONE, 0, Length.constant(width))));
        lengths.forEach(length -> blocks.add(Block.of(Block.Form.ROWS, Length.ONE, 0, length)));
        for (Length count : counts) {
            narrow.forEach(width -> blocks.add(Block.of(Block.Form.LINES, count, width, Length.ONE)));
            lengths.stream()
                    .filter(length -> length.cost() + count.cost() < 1.2)
                    .forEach(length -> blocks.add(Block.of(Block.Form.ROWS, count, 0, length)));
            blocks.add(Block.of(Block.Form.TAGGED, count, 0, Length.ONE));
            narrow.forEach(width -> blocks.add(Block.of(Block.Form.LISTS_BELOW, count, width, Length.ONE)));
        }
        counts.add(Length.ONE);
        for (Length count : counts) {
            IntStream.rangeClosed(1, 3)
                    .forEach(width -> blocks.add(Block.of(Block.Form.LISTS, count, width, Length.ONE)));
            blocks.add(Block.of(Block.Form.TEXT, count, 0, Length.ONE));
        }
        return blocks;
    }
}

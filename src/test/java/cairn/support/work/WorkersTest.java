package cairn.support.work;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private static final List<Integer> TEN = IntStream.range(0, 10).boxed().toList();

    private final Workers workers = new Workers(2);

    @Test
    void jobsWithinJobsKeepTheirOrderAndUseNoMoreThreads() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        List<List<Integer>> results = workers.map(
                TEN,
                tens -> workers.map(TEN, ones -> {
                    threads.add(Thread.currentThread());
                    return 10 * tens + ones;
                }));
        assertEquals(
                IntStream.range(0, 100).boxed().toList(),
                results.stream().flatMap(List::stream).toList());
        assertTrue(threads.size() <= 2);
        assertEquals("10 of 10", workers.progress());
    }

    @Test
    void aThreadWithoutAJobHelpsWithTheLastOne() {
        CyclicBarrier both = new CyclicBarrier(2);
        Function<Integer, Boolean> meet = any -> assertDoesNotThrow(() -> both.await(1, TimeUnit.MINUTES)) >= 0;
        assertEquals(
                List.of(List.of(true, true), List.of()),
                workers.map(List.of(2, 0), count -> workers.map(TEN.subList(0, count), meet)));
    }
}

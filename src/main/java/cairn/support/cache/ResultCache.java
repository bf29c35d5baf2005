package cairn.support.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Caches the results of computations as JSON in the user's {@link Cache}. The file of each {@link Path} in a result is
 * stored with it.
 *
 * @param refresh true to compute every result again, and to replace the cached one
 */
public record ResultCache(boolean refresh) {
    /**
     * Returns the cached result for a key, or else computes and caches it.
     *
     * @param key is evaluated again after the computation, and nothing is cached if someone has saved a file meanwhile
     * @param temp receives the files of a cached result
     * @param reusable says whether a result may be cached, and whether a cached one still holds
     */
    public <T extends Record> T get(
            Supplier<CacheKey> key, Class<T> type, TempDir temp, Supplier<T> compute, Predicate<T> reusable) {
        CacheKey before = key.get();
        Optional<String> name = before.hash().map(hash -> type.getName() + hash);
        T cached = name.isEmpty() || refresh ? null : Entries.restore(name.get(), type, temp.newFile(""));
        if (cached != null && reusable.test(cached)) {
            return cached;
        }
        T result = compute.get();
        if (name.isPresent() && reusable.test(result) && before.equals(key.get())) {
            Entries.store(name.get(), result, temp);
        }
        return result;
    }

    /** A class of its own, so that a packaged validator, which caches nothing, needs no Gson. */
    private static final class Entries {
        private static final String RESULT = "result.json";

        static <T> @Nullable T restore(String name, Class<T> type, Path folder) {
            JsonDeserializer<Path> files = (file, any, unused) -> folder.resolve(file.getAsString());
            if (!Uncheck.apply(Cache.user()::restore, name, folder)) {
                return null;
            }
            return json(files).fromJson(DataFile.of(folder.resolve(RESULT)).text(), type);
        }

        static void store(String name, Record result, TempDir temp) {
            Map<Path, String> names = new HashMap<>();
            JsonSerializer<Path> files = (file, any, unused) ->
                    new JsonPrimitive(names.computeIfAbsent(file, first -> Integer.toString(names.size())));
            names.put(temp.write("", json(files).toJson(result).getBytes(UTF_8)), RESULT);
            Cache.user().store(name, () -> names.keySet().stream().collect(toMap(names::get, file -> file)));
        }

        private static Gson json(Object pathAdapter) {
            return new GsonBuilder()
                    .registerTypeHierarchyAdapter(Path.class, pathAdapter)
                    .create();
        }
    }
}

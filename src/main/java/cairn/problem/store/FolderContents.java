package cairn.problem.store;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The files in a folder at any depth, and the parts of it that cannot be read. */
public final class FolderContents extends SimpleFileVisitor<Path> {
    private final Path folder;
    private final List<DataFile> files = new ArrayList<>();
    private final Consumer<DataFile> unreadable;

    private FolderContents(Path folder, Consumer<DataFile> unreadable) {
        this.folder = folder;
        this.unreadable = unreadable;
    }

    public static List<DataFile> files(Path folder, Consumer<DataFile> unreadable) throws IOException {
        FolderContents contents = new FolderContents(folder, unreadable);
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, contents);
        return contents.files;
    }

    /** Why a folder that a killed build left cannot be read: what it holds is part of one suite, or of two. */
    static IOException unfinishedSwap(String where) {
        return new IOException("a build left an unfinished swap of files in " + where + " (" + FolderTransaction.JOURNAL
                + "); `cairn build` restores it");
    }

    @Override
    public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
        if (!inner.equals(folder) && TestNames.isLitter(String.valueOf(inner.getFileName()))) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        if (FolderTransaction.isUnfinishedIn(inner)) {
            unreadable.accept(DataFile.unreadable(inner, unfinishedSwap("it")));
            return FileVisitResult.SKIP_SUBTREE;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        String relative = Folders.relative(folder, file);
        String start = folder.toString().endsWith(File.separator) ? folder.toString() : folder + File.separator;
        files.add(new DataFile(start + relative.replace('/', File.separatorChar), relative, () -> {
            // Opening a pipe would wait for ever.
            if (attributes.isOther()) {
                throw new IOException("it is not a regular file");
            }
            return Files.newInputStream(file);
        }));
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
        if (!(e instanceof FileSystemLoopException)) {
            unreadable.accept(DataFile.unreadable(file, e));
        }
        return FileVisitResult.CONTINUE;
    }
}

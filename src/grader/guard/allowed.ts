// All of the JDK that a program may use, if it is to be played without --trust. What is not here is
// not allowed. Nor is a member whose parameters or result have a class that is not here, so `Scanner`
// is allowed whole, and `new Scanner(File)` is not.
//
// Before you add a class, look for any member that takes the name of a file, a class, a property or
// a command. test/grader/guard/allowed.test.ts looks too. A nested class is written `Map$Entry`.

/** By package, the classes that are allowed whole. */
export const CLASSES: Record<string, string> = {
  "java.lang": `
    Object String StringBuilder StringBuffer CharSequence Appendable Readable Math StrictMath
    Number Boolean Byte Short Integer Long Float Double Void
    Character Character$Subset Character$UnicodeBlock Character$UnicodeScript
    Enum Record Comparable Iterable Cloneable AutoCloseable Runnable IO
    ThreadLocal InheritableThreadLocal Thread$State Thread$UncaughtExceptionHandler
    Thread$Builder Thread$Builder$OfPlatform Thread$Builder$OfVirtual
    System$Logger System$Logger$Level StackTraceElement
    Throwable Exception RuntimeException Error ArithmeticException ArrayIndexOutOfBoundsException
    ArrayStoreException ClassCastException ClassNotFoundException CloneNotSupportedException
    IllegalAccessException IllegalArgumentException IllegalCallerException
    IllegalMonitorStateException IllegalStateException IllegalThreadStateException
    IndexOutOfBoundsException InstantiationException InterruptedException MatchException
    NegativeArraySizeException NoSuchFieldException NoSuchMethodException NullPointerException
    NumberFormatException SecurityException StringIndexOutOfBoundsException
    UnsupportedOperationException AssertionError ExceptionInInitializerError IllegalAccessError
    IncompatibleClassChangeError InternalError NoSuchFieldError OutOfMemoryError StackOverflowError
    UnknownError`,
  // javac names these as what a String and an Integer have in common.
  "java.lang.constant": "Constable ConstantDesc",
  "java.math": "BigDecimal BigInteger MathContext RoundingMode",
  "java.io": `
    InputStream BufferedInputStream ByteArrayInputStream DataInputStream FilterInputStream
    PushbackInputStream OutputStream BufferedOutputStream ByteArrayOutputStream DataOutputStream
    FilterOutputStream Reader BufferedReader CharArrayReader FilterReader InputStreamReader
    LineNumberReader PushbackReader StringReader StreamTokenizer Writer BufferedWriter
    CharArrayWriter FilterWriter OutputStreamWriter StringWriter
    Closeable Flushable Serializable DataInput DataOutput
    IOException EOFException FileNotFoundException UncheckedIOException
    UnsupportedEncodingException IOError`,
  "java.nio.charset": "Charset StandardCharsets",
  "java.text": `
    Format FieldPosition ParsePosition ParseException NumberFormat NumberFormat$Style DecimalFormat
    DecimalFormatSymbols ChoiceFormat MessageFormat DateFormat SimpleDateFormat DateFormatSymbols
    Collator Normalizer Normalizer$Form BreakIterator CharacterIterator StringCharacterIterator`,
  "java.util": `
    Scanner StringTokenizer StringJoiner Formattable HexFormat Base64 Base64$Decoder Base64$Encoder
    Arrays Collections Objects Comparator Optional OptionalInt OptionalLong OptionalDouble
    Collection List Set Map Map$Entry Queue Deque SortedSet SortedMap NavigableSet NavigableMap
    SequencedCollection SequencedSet SequencedMap RandomAccess
    ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue BitSet
    HashSet LinkedHashSet TreeSet EnumSet
    HashMap LinkedHashMap TreeMap EnumMap IdentityHashMap WeakHashMap Hashtable Dictionary
    AbstractCollection AbstractList AbstractSequentialList AbstractSet AbstractQueue AbstractMap
    AbstractMap$SimpleEntry AbstractMap$SimpleImmutableEntry
    Iterator ListIterator Enumeration PrimitiveIterator PrimitiveIterator$OfInt
    PrimitiveIterator$OfLong PrimitiveIterator$OfDouble Spliterators Spliterator
    Spliterator$OfInt Spliterator$OfLong Spliterator$OfDouble
    IntSummaryStatistics LongSummaryStatistics DoubleSummaryStatistics
    Random SplittableRandom UUID Date Calendar GregorianCalendar TimeZone Currency
    Locale Locale$Builder Locale$Category Timer TimerTask
    Observable Observer EventListener EventObject
    InputMismatchException NoSuchElementException ConcurrentModificationException
    EmptyStackException IllegalFormatException IllegalFormatConversionException
    MissingFormatArgumentException UnknownFormatConversionException`,
  "java.util.function": `
    Function BiFunction UnaryOperator BinaryOperator Predicate BiPredicate Consumer BiConsumer
    Supplier BooleanSupplier
    IntFunction IntUnaryOperator IntBinaryOperator IntPredicate IntConsumer IntSupplier
    LongFunction LongUnaryOperator LongBinaryOperator LongPredicate LongConsumer LongSupplier
    DoubleFunction DoubleUnaryOperator DoubleBinaryOperator DoublePredicate DoubleConsumer
    DoubleSupplier ObjIntConsumer ObjLongConsumer ObjDoubleConsumer
    ToIntFunction ToLongFunction ToDoubleFunction ToIntBiFunction ToLongBiFunction
    ToDoubleBiFunction IntToLongFunction IntToDoubleFunction LongToIntFunction
    LongToDoubleFunction DoubleToIntFunction DoubleToLongFunction`,
  "java.util.stream": `
    BaseStream Stream IntStream LongStream DoubleStream StreamSupport
    Stream$Builder IntStream$Builder LongStream$Builder DoubleStream$Builder
    IntStream$IntMapMultiConsumer Collector Collector$Characteristics Collectors
    Gatherer Gatherer$Integrator Gatherer$Downstream Gatherers`,
  "java.util.regex": "Pattern Matcher MatchResult PatternSyntaxException",
  "java.util.random": "RandomGenerator",
  "java.security": "SecureRandom",
  "java.time": `
    Clock InstantSource Instant Duration Period LocalDate LocalTime LocalDateTime ZonedDateTime
    OffsetDateTime OffsetTime ZoneId ZoneOffset DayOfWeek Month MonthDay Year YearMonth
    DateTimeException`,
  "java.time.chrono": "ChronoLocalDate ChronoLocalDateTime ChronoZonedDateTime",
  "java.time.format": `
    DateTimeFormatter DateTimeFormatterBuilder DateTimeParseException
    FormatStyle TextStyle SignStyle ResolverStyle`,
  "java.time.temporal": `
    Temporal TemporalAccessor TemporalAdjuster TemporalAdjusters TemporalAmount TemporalField
    TemporalQuery TemporalUnit ChronoField ChronoUnit ValueRange`,
  "java.util.concurrent": `
    TimeUnit ThreadLocalRandom ThreadFactory Callable Future Future$State FutureTask RunnableFuture
    Delayed Executor Executors ExecutorService ThreadPoolExecutor ForkJoinPool ForkJoinTask
    ScheduledExecutorService ScheduledThreadPoolExecutor ScheduledFuture
    CompletableFuture CompletionStage CountDownLatch CyclicBarrier Phaser Semaphore Exchanger
    BlockingQueue BlockingDeque ArrayBlockingQueue LinkedBlockingQueue LinkedBlockingDeque
    PriorityBlockingQueue SynchronousQueue ConcurrentLinkedQueue ConcurrentLinkedDeque
    ConcurrentMap ConcurrentHashMap ConcurrentHashMap$KeySetView ConcurrentSkipListMap
    ConcurrentNavigableMap ConcurrentSkipListSet CopyOnWriteArrayList CopyOnWriteArraySet
    BrokenBarrierException CancellationException CompletionException ExecutionException
    RejectedExecutionException TimeoutException`,
  "java.util.concurrent.atomic": `
    AtomicBoolean AtomicInteger AtomicLong AtomicReference AtomicIntegerArray AtomicLongArray
    AtomicReferenceArray LongAdder DoubleAdder`,
  "java.util.concurrent.locks": `
    Lock Condition ReentrantLock ReadWriteLock ReentrantReadWriteLock
    ReentrantReadWriteLock$ReadLock ReentrantReadWriteLock$WriteLock`,
  "java.util.logging": "Handler StreamHandler ConsoleHandler Formatter SimpleFormatter Filter",
  "java.awt": "Point Dimension Rectangle",
  "java.awt.geom": "Point2D Point2D$Double Point2D$Float",
  // The runner's own, which the compiler puts in the place of a sleep or an exit.
  battleshipgrader: "StandIns StandIns$Sleeper",
};

/** The few members of those classes that read a property, or load a provider by its name. */
export const TAKEN_OFF: Record<string, string> = {
  "java.lang.Boolean": "getBoolean",
  "java.lang.Integer": "getInteger",
  "java.lang.Long": "getLong",
  "java.security.SecureRandom": "getInstance getInstanceStrong",
};

const PRINTING = "print println printf format append write writeBytes flush close checkError";

/**
 * The classes of which only these members are allowed, beside those that every object has. A name
 * stands for all members of that name, unless it has its parameters. A constructor's name is `new`.
 */
export const MEMBERS: Record<string, string> = {
  // The compiler turns getProperty("line.separator") into lineSeparator().
  "java.lang.System": `
    in out err setIn setOut setErr lineSeparator arraycopy identityHashCode gc exit
    currentTimeMillis nanoTime getLogger(String)`,
  "java.lang.Runtime": "getRuntime exit gc availableProcessors freeMemory maxMemory totalMemory",
  "java.lang.Class": `
    getName getSimpleName getCanonicalName getTypeName getPackageName getComponentType isArray
    isEnum getEnumConstants isInstance isAssignableFrom cast desiredAssertionStatus`,
  "java.lang.Thread": `
    new currentThread start run stop join sleep yield onSpinWait interrupt interrupted isInterrupted
    isAlive getState holdsLock getName setName getId threadId getPriority setPriority isDaemon
    setDaemon getStackTrace dumpStack setUncaughtExceptionHandler
    ofPlatform ofVirtual startVirtualThread isVirtual`,
  "java.util.concurrent.locks.LockSupport": "park parkNanos parkUntil unpark",
  // Each of these three also has constructors that open a file by its name.
  "java.io.PrintStream": `
    new(OutputStream) new(OutputStream,boolean) new(OutputStream,boolean,String)
    new(OutputStream,boolean,Charset) charset ${PRINTING}`,
  "java.io.PrintWriter": `
    new(OutputStream) new(OutputStream,boolean) new(OutputStream,boolean,Charset)
    new(Writer) new(Writer,boolean) ${PRINTING}`,
  "java.util.Formatter": `
    new() new(Locale) new(Appendable) new(Appendable,Locale) new(OutputStream) new(PrintStream)
    format out locale flush close`,
  // Each of these three can also load a resource bundle, which may be a class, by its name.
  "java.util.logging.Logger": `
    getLogger(String) getAnonymousLogger() getGlobal getName getParent
    log logp severe warning info config fine finer finest entering exiting throwing
    getLevel setLevel isLoggable setFilter getHandlers addHandler removeHandler setUseParentHandlers`,
  "java.util.logging.Level": `
    OFF SEVERE WARNING INFO CONFIG FINE FINER FINEST ALL parse getName intValue`,
  "java.util.logging.LogRecord": `
    new getMessage getLevel getLoggerName getParameters getThrown getMillis getInstant
    getSourceClassName getSourceMethodName`,
  // javac calls these for a lambda that is Serializable.
  "java.lang.invoke.SerializedLambda": `
    getCapturedArg getFunctionalInterfaceClass getFunctionalInterfaceMethodName
    getFunctionalInterfaceMethodSignature getImplClass getImplMethodKind getImplMethodName
    getImplMethodSignature`,
};

import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/** Namespace rankwise. */
export namespace rankwise {

    /**
     * Properties of a Loss.
     * @deprecated Use rankwise.Loss.$Properties instead.
     */
    interface ILoss extends rankwise.Loss.$Properties {
    }

    /** Represents a Loss. */
    class Loss {

        /**
         * Constructs a new Loss.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Loss.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Loss rank. */
        rank: number;

        /** Loss how. */
        how: string;

        /**
         * Encodes the specified Loss message. Does not implicitly {@link rankwise.Loss.verify|verify} messages.
         * @param message Loss message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Loss.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Loss message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Loss & rankwise.Loss.$Shape} Loss
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Loss & rankwise.Loss.$Shape;
    }

    namespace Loss {

        /** Properties of a Loss. */
        interface $Properties {

            /** Loss rank */
            rank?: (number|null);

            /** Loss how */
            how?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Loss. */
        type $Shape = rankwise.Loss.$Properties;
    }

    /**
     * Properties of a Revocation.
     * @deprecated Use rankwise.Revocation.$Properties instead.
     */
    interface IRevocation extends rankwise.Revocation.$Properties {
    }

    /** Represents a Revocation. */
    class Revocation {

        /**
         * Constructs a new Revocation.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Revocation.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Revocation communicator. */
        communicator: string;

        /** Revocation ranks. */
        ranks: number[];

        /**
         * Encodes the specified Revocation message. Does not implicitly {@link rankwise.Revocation.verify|verify} messages.
         * @param message Revocation message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Revocation.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Revocation message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Revocation & rankwise.Revocation.$Shape} Revocation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Revocation & rankwise.Revocation.$Shape;
    }

    namespace Revocation {

        /** Properties of a Revocation. */
        interface $Properties {

            /** Revocation communicator */
            communicator?: (string|null);

            /** Revocation ranks */
            ranks?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Revocation. */
        type $Shape = rankwise.Revocation.$Properties;
    }

    /**
     * Properties of a Vote.
     * @deprecated Use rankwise.Vote.$Properties instead.
     */
    interface IVote extends rankwise.Vote.$Properties {
    }

    /** Represents a Vote. */
    class Vote {

        /**
         * Constructs a new Vote.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Vote.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Vote id. */
        id: number;

        /** Vote communicator. */
        communicator: string;

        /** Vote members. */
        members: number[];

        /** Vote call. */
        call: string;

        /** Vote flag. */
        flag: boolean;

        /** Vote context. */
        context: number;

        /** Vote lane. */
        lane: number;

        /** Vote suspects. */
        suspects: number[];

        /** Vote error. */
        error?: (Uint8Array|null);

        /**
         * Encodes the specified Vote message. Does not implicitly {@link rankwise.Vote.verify|verify} messages.
         * @param message Vote message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Vote.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Vote message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Vote & rankwise.Vote.$Shape} Vote
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Vote & rankwise.Vote.$Shape;
    }

    namespace Vote {

        /** Properties of a Vote. */
        interface $Properties {

            /** Vote id */
            id?: (number|null);

            /** Vote communicator */
            communicator?: (string|null);

            /** Vote members */
            members?: (number[]|null);

            /** Vote call */
            call?: (string|null);

            /** Vote flag */
            flag?: (boolean|null);

            /** Vote context */
            context?: (number|null);

            /** Vote lane */
            lane?: (number|null);

            /** Vote suspects */
            suspects?: (number[]|null);

            /** Vote error */
            error?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Vote. */
        type $Shape = rankwise.Vote.$Properties;
    }

    /**
     * Properties of a Withdrawal.
     * @deprecated Use rankwise.Withdrawal.$Properties instead.
     */
    interface IWithdrawal extends rankwise.Withdrawal.$Properties {
    }

    /** Represents a Withdrawal. */
    class Withdrawal {

        /**
         * Constructs a new Withdrawal.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Withdrawal.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Withdrawal id. */
        id: number;

        /** Withdrawal communicator. */
        communicator: string;

        /** Withdrawal error. */
        error: Uint8Array;

        /**
         * Encodes the specified Withdrawal message. Does not implicitly {@link rankwise.Withdrawal.verify|verify} messages.
         * @param message Withdrawal message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Withdrawal.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Withdrawal message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Withdrawal & rankwise.Withdrawal.$Shape} Withdrawal
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Withdrawal & rankwise.Withdrawal.$Shape;
    }

    namespace Withdrawal {

        /** Properties of a Withdrawal. */
        interface $Properties {

            /** Withdrawal id */
            id?: (number|null);

            /** Withdrawal communicator */
            communicator?: (string|null);

            /** Withdrawal error */
            error?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Withdrawal. */
        type $Shape = rankwise.Withdrawal.$Properties;
    }

    /**
     * Properties of a Decision.
     * @deprecated Use rankwise.Decision.$Properties instead.
     */
    interface IDecision extends rankwise.Decision.$Properties {
    }

    /** Represents a Decision. */
    class Decision {

        /**
         * Constructs a new Decision.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Decision.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Decision id. */
        id: number;

        /** Decision flag. */
        flag: boolean;

        /** Decision members. */
        members: rankwise.Decision.Member.$Properties[];

        /** Decision error. */
        error?: (Uint8Array|null);

        /**
         * Encodes the specified Decision message. Does not implicitly {@link rankwise.Decision.verify|verify} messages.
         * @param message Decision message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Decision.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Decision message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Decision & rankwise.Decision.$Shape} Decision
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Decision & rankwise.Decision.$Shape;
    }

    namespace Decision {

        /** Properties of a Decision. */
        interface $Properties {

            /** Decision id */
            id?: (number|null);

            /** Decision flag */
            flag?: (boolean|null);

            /** Decision members */
            members?: (rankwise.Decision.Member.$Properties[]|null);

            /** Decision error */
            error?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Decision. */
        type $Shape = rankwise.Decision.$Properties;

        /**
         * Properties of a Member.
         * @deprecated Use rankwise.Decision.Member.$Properties instead.
         */
        interface IMember extends rankwise.Decision.Member.$Properties {
        }

        /** Represents a Member. */
        class Member {

            /**
             * Constructs a new Member.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Decision.Member.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Member rank. */
            rank: number;

            /** Member context. */
            context: number;

            /** Member lane. */
            lane: number;

            /**
             * Encodes the specified Member message. Does not implicitly {@link rankwise.Decision.Member.verify|verify} messages.
             * @param message Member message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Decision.Member.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Member message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Decision.Member & rankwise.Decision.Member.$Shape} Member
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Decision.Member & rankwise.Decision.Member.$Shape;
        }

        namespace Member {

            /** Properties of a Member. */
            interface $Properties {

                /** Member rank */
                rank?: (number|null);

                /** Member context */
                context?: (number|null);

                /** Member lane */
                lane?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Member. */
            type $Shape = rankwise.Decision.Member.$Properties;
        }
    }

    /**
     * Properties of a BoardRecord.
     * @deprecated Use rankwise.BoardRecord.$Properties instead.
     */
    interface IBoardRecord extends rankwise.BoardRecord.$Properties {
    }

    /** Represents a BoardRecord. */
    class BoardRecord {

        /**
         * Constructs a new BoardRecord.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.BoardRecord.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** BoardRecord slot. */
        slot?: (rankwise.Slot.$Properties|null);

        /** BoardRecord entry. */
        entry?: (rankwise.SlotEntry.$Properties|null);

        /** BoardRecord location. */
        location?: (rankwise.ArrayLocation.$Properties|null);

        /**
         * Encodes the specified BoardRecord message. Does not implicitly {@link rankwise.BoardRecord.verify|verify} messages.
         * @param message BoardRecord message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.BoardRecord.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a BoardRecord message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.BoardRecord & rankwise.BoardRecord.$Shape} BoardRecord
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.BoardRecord & rankwise.BoardRecord.$Shape;
    }

    namespace BoardRecord {

        /** Properties of a BoardRecord. */
        interface $Properties {

            /** BoardRecord slot */
            slot?: (rankwise.Slot.$Properties|null);

            /** BoardRecord entry */
            entry?: (rankwise.SlotEntry.$Properties|null);

            /** BoardRecord location */
            location?: (rankwise.ArrayLocation.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a BoardRecord. */
        type $Shape = rankwise.BoardRecord.$Properties;
    }

    /**
     * Properties of a Slot.
     * @deprecated Use rankwise.Slot.$Properties instead.
     */
    interface ISlot extends rankwise.Slot.$Properties {
    }

    /** Represents a Slot. */
    class Slot {

        /**
         * Constructs a new Slot.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Slot.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Slot sequence. */
        sequence: number;

        /** Slot fingerprint. */
        fingerprint: number;

        /** Slot count. */
        count: number;

        /** Slot flags. */
        flags: number;

        /**
         * Encodes the specified Slot message. Does not implicitly {@link rankwise.Slot.verify|verify} messages.
         * @param message Slot message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Slot.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Slot message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Slot & rankwise.Slot.$Shape} Slot
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Slot & rankwise.Slot.$Shape;
    }

    namespace Slot {

        /** Properties of a Slot. */
        interface $Properties {

            /** Slot sequence */
            sequence?: (number|null);

            /** Slot fingerprint */
            fingerprint?: (number|null);

            /** Slot count */
            count?: (number|null);

            /** Slot flags */
            flags?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Slot. */
        type $Shape = rankwise.Slot.$Properties;
    }

    /** SlotFlag enum. */
    enum SlotFlag {

        /** SLOT_FLAG_NONE value */
        SLOT_FLAG_NONE = 0,

        /** SLOT_FLAG_LONG value */
        SLOT_FLAG_LONG = 1,

        /** SLOT_FLAG_FAILED value */
        SLOT_FLAG_FAILED = 2
    }

    /**
     * Properties of a SlotEntry.
     * @deprecated Use rankwise.SlotEntry.$Properties instead.
     */
    interface ISlotEntry extends rankwise.SlotEntry.$Properties {
    }

    /** Represents a SlotEntry. */
    class SlotEntry {

        /**
         * Constructs a new SlotEntry.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SlotEntry.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SlotEntry valueType. */
        valueType: number;

        /** SlotEntry byteLength. */
        byteLength: number;

        /** SlotEntry offset. */
        offset: number;

        /**
         * Encodes the specified SlotEntry message. Does not implicitly {@link rankwise.SlotEntry.verify|verify} messages.
         * @param message SlotEntry message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SlotEntry.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SlotEntry message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SlotEntry & rankwise.SlotEntry.$Shape} SlotEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SlotEntry & rankwise.SlotEntry.$Shape;
    }

    namespace SlotEntry {

        /** Properties of a SlotEntry. */
        interface $Properties {

            /** SlotEntry valueType */
            valueType?: (number|null);

            /** SlotEntry byteLength */
            byteLength?: (number|null);

            /** SlotEntry offset */
            offset?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SlotEntry. */
        type $Shape = rankwise.SlotEntry.$Properties;
    }

    /**
     * Properties of an ArrayLocation.
     * @deprecated Use rankwise.ArrayLocation.$Properties instead.
     */
    interface IArrayLocation extends rankwise.ArrayLocation.$Properties {
    }

    /** Represents an ArrayLocation. */
    class ArrayLocation {

        /**
         * Constructs a new ArrayLocation.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.ArrayLocation.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ArrayLocation address. */
        address: number;

        /** ArrayLocation arena. */
        arena: number;

        /** ArrayLocation byteOffset. */
        byteOffset: number;

        /**
         * Encodes the specified ArrayLocation message. Does not implicitly {@link rankwise.ArrayLocation.verify|verify} messages.
         * @param message ArrayLocation message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.ArrayLocation.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an ArrayLocation message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.ArrayLocation & rankwise.ArrayLocation.$Shape} ArrayLocation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.ArrayLocation & rankwise.ArrayLocation.$Shape;
    }

    namespace ArrayLocation {

        /** Properties of an ArrayLocation. */
        interface $Properties {

            /** ArrayLocation address */
            address?: (number|null);

            /** ArrayLocation arena */
            arena?: (number|null);

            /** ArrayLocation byteOffset */
            byteOffset?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an ArrayLocation. */
        type $Shape = rankwise.ArrayLocation.$Properties;
    }

    /** BroadcastRoute enum. */
    enum BroadcastRoute {

        /** BROADCAST_ROUTE_OTHER value */
        BROADCAST_ROUTE_OTHER = 0,

        /** BROADCAST_ROUTE_LINEAR value */
        BROADCAST_ROUTE_LINEAR = 1,

        /** BROADCAST_ROUTE_TREE value */
        BROADCAST_ROUTE_TREE = 2,

        /** BROADCAST_ROUTE_HYPERCUBE value */
        BROADCAST_ROUTE_HYPERCUBE = 3,

        /** BROADCAST_ROUTE_SHORT value */
        BROADCAST_ROUTE_SHORT = 4,

        /** BROADCAST_ROUTE_STAR value */
        BROADCAST_ROUTE_STAR = 5,

        /** BROADCAST_ROUTE_HOST_TREE value */
        BROADCAST_ROUTE_HOST_TREE = 6,

        /** BROADCAST_ROUTE_HOST_CHAIN value */
        BROADCAST_ROUTE_HOST_CHAIN = 7
    }

    /**
     * Properties of a ChunkHeader.
     * @deprecated Use rankwise.ChunkHeader.$Properties instead.
     */
    interface IChunkHeader extends rankwise.ChunkHeader.$Properties {
    }

    /** Represents a ChunkHeader. */
    class ChunkHeader {

        /**
         * Constructs a new ChunkHeader.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.ChunkHeader.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ChunkHeader root. */
        root: number;

        /** ChunkHeader sequence. */
        sequence: number;

        /** ChunkHeader chunkBytes. */
        chunkBytes: number;

        /** ChunkHeader chunkNumber. */
        chunkNumber: number;

        /** ChunkHeader messageBytes. */
        messageBytes: number;

        /** ChunkHeader source. */
        source: number;

        /** ChunkHeader route. */
        route: number;

        /**
         * Encodes the specified ChunkHeader message. Does not implicitly {@link rankwise.ChunkHeader.verify|verify} messages.
         * @param message ChunkHeader message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.ChunkHeader.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ChunkHeader message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.ChunkHeader & rankwise.ChunkHeader.$Shape} ChunkHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.ChunkHeader & rankwise.ChunkHeader.$Shape;
    }

    namespace ChunkHeader {

        /** Properties of a ChunkHeader. */
        interface $Properties {

            /** ChunkHeader root */
            root?: (number|null);

            /** ChunkHeader sequence */
            sequence?: (number|null);

            /** ChunkHeader chunkBytes */
            chunkBytes?: (number|null);

            /** ChunkHeader chunkNumber */
            chunkNumber?: (number|null);

            /** ChunkHeader messageBytes */
            messageBytes?: (number|null);

            /** ChunkHeader source */
            source?: (number|null);

            /** ChunkHeader route */
            route?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a ChunkHeader. */
        type $Shape = rankwise.ChunkHeader.$Properties;
    }

    /**
     * Properties of a BroadcasterNotice.
     * @deprecated Use rankwise.BroadcasterNotice.$Properties instead.
     */
    interface IBroadcasterNotice extends rankwise.BroadcasterNotice.$Properties {
    }

    /** Represents a BroadcasterNotice. */
    class BroadcasterNotice {

        /**
         * Constructs a new BroadcasterNotice.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.BroadcasterNotice.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** BroadcasterNotice deliveredBytes. */
        deliveredBytes?: (number|null);

        /** BroadcasterNotice published. */
        published?: (number|null);

        /** BroadcasterNotice total. */
        total?: (number|null);

        /** BroadcasterNotice drained. */
        drained?: (boolean|null);

        /** BroadcasterNotice closed. */
        closed?: (boolean|null);

        /** BroadcasterNotice excusedBytes. */
        excusedBytes?: (number|null);

        /** BroadcasterNotice news. */
        news?: ("deliveredBytes"|"published"|"total"|"drained"|"closed"|"excusedBytes");

        /**
         * Encodes the specified BroadcasterNotice message. Does not implicitly {@link rankwise.BroadcasterNotice.verify|verify} messages.
         * @param message BroadcasterNotice message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.BroadcasterNotice.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a BroadcasterNotice message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.BroadcasterNotice & rankwise.BroadcasterNotice.$Shape} BroadcasterNotice
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.BroadcasterNotice & rankwise.BroadcasterNotice.$Shape;
    }

    namespace BroadcasterNotice {

        /** Properties of a BroadcasterNotice. */
        interface $Properties {

            /** BroadcasterNotice deliveredBytes */
            deliveredBytes?: (number|null);

            /** BroadcasterNotice published */
            published?: (number|null);

            /** BroadcasterNotice total */
            total?: (number|null);

            /** BroadcasterNotice drained */
            drained?: (boolean|null);

            /** BroadcasterNotice closed */
            closed?: (boolean|null);

            /** BroadcasterNotice excusedBytes */
            excusedBytes?: (number|null);

            /** BroadcasterNotice news */
            news?: ("deliveredBytes"|"published"|"total"|"drained"|"closed"|"excusedBytes");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Narrowed shape of a BroadcasterNotice. */
        type $Shape = {
          deliveredBytes?: number|null;
          published?: number|null;
          total?: number|null;
          drained?: boolean|null;
          closed?: boolean|null;
          excusedBytes?: number|null;
          $unknowns?: Uint8Array[];
        } & (
          ({ news?: undefined; deliveredBytes?: null; published?: null; total?: null; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "deliveredBytes"; deliveredBytes: number; published?: null; total?: null; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "published"; deliveredBytes?: null; published: number; total?: null; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "total"; deliveredBytes?: null; published?: null; total: number; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "drained"; deliveredBytes?: null; published?: null; total?: null; drained: boolean; closed?: null; excusedBytes?: null }|{ news?: "closed"; deliveredBytes?: null; published?: null; total?: null; drained?: null; closed: boolean; excusedBytes?: null }|{ news?: "excusedBytes"; deliveredBytes?: null; published?: null; total?: null; drained?: null; closed?: null; excusedBytes: number })
        );
    }

    /**
     * Properties of a ChannelHeader.
     * @deprecated Use rankwise.ChannelHeader.$Properties instead.
     */
    interface IChannelHeader extends rankwise.ChannelHeader.$Properties {
    }

    /** Represents a ChannelHeader. */
    class ChannelHeader {

        /**
         * Constructs a new ChannelHeader.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.ChannelHeader.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ChannelHeader fin. */
        fin: number;

        /** ChannelHeader wordCount. */
        wordCount: number;

        /** ChannelHeader word0. */
        word0: number;

        /** ChannelHeader word1. */
        word1: number;

        /** ChannelHeader word2. */
        word2: number;

        /** ChannelHeader word3. */
        word3: number;

        /** ChannelHeader word4. */
        word4: number;

        /** ChannelHeader word5. */
        word5: number;

        /**
         * Encodes the specified ChannelHeader message. Does not implicitly {@link rankwise.ChannelHeader.verify|verify} messages.
         * @param message ChannelHeader message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.ChannelHeader.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a ChannelHeader message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.ChannelHeader & rankwise.ChannelHeader.$Shape} ChannelHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.ChannelHeader & rankwise.ChannelHeader.$Shape;
    }

    namespace ChannelHeader {

        /** Properties of a ChannelHeader. */
        interface $Properties {

            /** ChannelHeader fin */
            fin?: (number|null);

            /** ChannelHeader wordCount */
            wordCount?: (number|null);

            /** ChannelHeader word0 */
            word0?: (number|null);

            /** ChannelHeader word1 */
            word1?: (number|null);

            /** ChannelHeader word2 */
            word2?: (number|null);

            /** ChannelHeader word3 */
            word3?: (number|null);

            /** ChannelHeader word4 */
            word4?: (number|null);

            /** ChannelHeader word5 */
            word5?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a ChannelHeader. */
        type $Shape = rankwise.ChannelHeader.$Properties;
    }

    /**
     * Properties of a Parcel.
     * @deprecated Use rankwise.Parcel.$Properties instead.
     */
    interface IParcel extends rankwise.Parcel.$Properties {
    }

    /** Represents a Parcel. */
    class Parcel {

        /**
         * Constructs a new Parcel.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Parcel.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Parcel valueType. */
        valueType: number;

        /** Parcel byteLength. */
        byteLength: number;

        /** Parcel payload. */
        payload: Uint8Array;

        /**
         * Encodes the specified Parcel message. Does not implicitly {@link rankwise.Parcel.verify|verify} messages.
         * @param message Parcel message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Parcel.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Parcel message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Parcel & rankwise.Parcel.$Shape} Parcel
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Parcel & rankwise.Parcel.$Shape;
    }

    namespace Parcel {

        /** Properties of a Parcel. */
        interface $Properties {

            /** Parcel valueType */
            valueType?: (number|null);

            /** Parcel byteLength */
            byteLength?: (number|null);

            /** Parcel payload */
            payload?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Parcel. */
        type $Shape = rankwise.Parcel.$Properties;
    }

    /**
     * Properties of a Bundle.
     * @deprecated Use rankwise.Bundle.$Properties instead.
     */
    interface IBundle extends rankwise.Bundle.$Properties {
    }

    /** Represents a Bundle. */
    class Bundle {

        /**
         * Constructs a new Bundle.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Bundle.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Bundle parcels. */
        parcels: rankwise.Parcel.$Properties[];

        /**
         * Encodes the specified Bundle message. Does not implicitly {@link rankwise.Bundle.verify|verify} messages.
         * @param message Bundle message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Bundle.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Bundle message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Bundle & rankwise.Bundle.$Shape} Bundle
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Bundle & rankwise.Bundle.$Shape;
    }

    namespace Bundle {

        /** Properties of a Bundle. */
        interface $Properties {

            /** Bundle parcels */
            parcels?: (rankwise.Parcel.$Properties[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Bundle. */
        type $Shape = rankwise.Bundle.$Properties;
    }

    /**
     * Properties of a Control.
     * @deprecated Use rankwise.Control.$Properties instead.
     */
    interface IControl extends rankwise.Control.$Properties {
    }

    /** Represents a Control. */
    class Control {

        /**
         * Constructs a new Control.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Control.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Control heartbeat. */
        heartbeat?: (rankwise.Control.Empty.$Properties|null);

        /** Control welcome. */
        welcome?: (rankwise.Control.Welcome.$Properties|null);

        /** Control card. */
        card?: (rankwise.Control.Card.$Properties|null);

        /** Control cards. */
        cards?: (rankwise.Control.Cards.$Properties|null);

        /** Control load. */
        load?: (rankwise.Control.Load.$Properties|null);

        /** Control call. */
        call?: (rankwise.Control.Call.$Properties|null);

        /** Control probe. */
        probe?: (rankwise.Control.Probe.$Properties|null);

        /** Control interrupt. */
        interrupt?: (rankwise.Control.Interrupt.$Properties|null);

        /** Control restart. */
        restart?: (rankwise.Control.Empty.$Properties|null);

        /** Control finish. */
        finish?: (rankwise.Control.Empty.$Properties|null);

        /** Control stop. */
        stop?: (rankwise.Control.Interrupt.$Properties|null);

        /** Control ready. */
        ready?: (rankwise.Control.Empty.$Properties|null);

        /** Control returned. */
        returned?: (rankwise.Control.Returned.$Properties|null);

        /** Control failed. */
        failed?: (rankwise.Control.Failed.$Properties|null);

        /** Control status. */
        status?: (rankwise.Control.StatusReport.$Properties|null);

        /** Control trace. */
        trace?: (rankwise.Control.Trace.$Properties|null);

        /** Control exitCode. */
        exitCode?: (rankwise.Control.ExitCode.$Properties|null);

        /** Control signalled. */
        signalled?: (rankwise.Control.Signalled.$Properties|null);

        /** Control wake. */
        wake?: (rankwise.Control.Wake.$Properties|null);

        /** Control leaving. */
        leaving?: (rankwise.Control.Empty.$Properties|null);

        /** Control dismissal. */
        dismissal?: (rankwise.Control.Dismissal.$Properties|null);

        /** Control groupOrders. */
        groupOrders?: (rankwise.Control.Encoded.$Properties|null);

        /** Control groupReport. */
        groupReport?: (rankwise.Control.Encoded.$Properties|null);

        /** Control loss. */
        loss?: (rankwise.Loss.$Properties|null);

        /** Control vote. */
        vote?: (rankwise.Vote.$Properties|null);

        /** Control withdrawal. */
        withdrawal?: (rankwise.Withdrawal.$Properties|null);

        /** Control decision. */
        decision?: (rankwise.Decision.$Properties|null);

        /** Control revocation. */
        revocation?: (rankwise.Revocation.$Properties|null);

        /** Control kind. */
        kind?: ("heartbeat"|"welcome"|"card"|"cards"|"load"|"call"|"probe"|"interrupt"|"restart"|"finish"|"stop"|"ready"|"returned"|"failed"|"status"|"trace"|"exitCode"|"signalled"|"wake"|"leaving"|"dismissal"|"groupOrders"|"groupReport"|"loss"|"vote"|"withdrawal"|"decision"|"revocation");

        /**
         * Encodes the specified Control message. Does not implicitly {@link rankwise.Control.verify|verify} messages.
         * @param message Control message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Control.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Control message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Control & rankwise.Control.$Shape} Control
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control & rankwise.Control.$Shape;
    }

    namespace Control {

        /** Properties of a Control. */
        interface $Properties {

            /** Control heartbeat */
            heartbeat?: (rankwise.Control.Empty.$Properties|null);

            /** Control welcome */
            welcome?: (rankwise.Control.Welcome.$Properties|null);

            /** Control card */
            card?: (rankwise.Control.Card.$Properties|null);

            /** Control cards */
            cards?: (rankwise.Control.Cards.$Properties|null);

            /** Control load */
            load?: (rankwise.Control.Load.$Properties|null);

            /** Control call */
            call?: (rankwise.Control.Call.$Properties|null);

            /** Control probe */
            probe?: (rankwise.Control.Probe.$Properties|null);

            /** Control interrupt */
            interrupt?: (rankwise.Control.Interrupt.$Properties|null);

            /** Control restart */
            restart?: (rankwise.Control.Empty.$Properties|null);

            /** Control finish */
            finish?: (rankwise.Control.Empty.$Properties|null);

            /** Control stop */
            stop?: (rankwise.Control.Interrupt.$Properties|null);

            /** Control ready */
            ready?: (rankwise.Control.Empty.$Properties|null);

            /** Control returned */
            returned?: (rankwise.Control.Returned.$Properties|null);

            /** Control failed */
            failed?: (rankwise.Control.Failed.$Properties|null);

            /** Control status */
            status?: (rankwise.Control.StatusReport.$Properties|null);

            /** Control trace */
            trace?: (rankwise.Control.Trace.$Properties|null);

            /** Control exitCode */
            exitCode?: (rankwise.Control.ExitCode.$Properties|null);

            /** Control signalled */
            signalled?: (rankwise.Control.Signalled.$Properties|null);

            /** Control wake */
            wake?: (rankwise.Control.Wake.$Properties|null);

            /** Control leaving */
            leaving?: (rankwise.Control.Empty.$Properties|null);

            /** Control dismissal */
            dismissal?: (rankwise.Control.Dismissal.$Properties|null);

            /** Control groupOrders */
            groupOrders?: (rankwise.Control.Encoded.$Properties|null);

            /** Control groupReport */
            groupReport?: (rankwise.Control.Encoded.$Properties|null);

            /** Control loss */
            loss?: (rankwise.Loss.$Properties|null);

            /** Control vote */
            vote?: (rankwise.Vote.$Properties|null);

            /** Control withdrawal */
            withdrawal?: (rankwise.Withdrawal.$Properties|null);

            /** Control decision */
            decision?: (rankwise.Decision.$Properties|null);

            /** Control revocation */
            revocation?: (rankwise.Revocation.$Properties|null);

            /** Control kind */
            kind?: ("heartbeat"|"welcome"|"card"|"cards"|"load"|"call"|"probe"|"interrupt"|"restart"|"finish"|"stop"|"ready"|"returned"|"failed"|"status"|"trace"|"exitCode"|"signalled"|"wake"|"leaving"|"dismissal"|"groupOrders"|"groupReport"|"loss"|"vote"|"withdrawal"|"decision"|"revocation");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Narrowed shape of a Control. */
        type $Shape = {
          heartbeat?: rankwise.Control.Empty.$Shape|null;
          welcome?: rankwise.Control.Welcome.$Shape|null;
          card?: rankwise.Control.Card.$Shape|null;
          cards?: rankwise.Control.Cards.$Shape|null;
          load?: rankwise.Control.Load.$Shape|null;
          call?: rankwise.Control.Call.$Shape|null;
          probe?: rankwise.Control.Probe.$Shape|null;
          interrupt?: rankwise.Control.Interrupt.$Shape|null;
          restart?: rankwise.Control.Empty.$Shape|null;
          finish?: rankwise.Control.Empty.$Shape|null;
          stop?: rankwise.Control.Interrupt.$Shape|null;
          ready?: rankwise.Control.Empty.$Shape|null;
          returned?: rankwise.Control.Returned.$Shape|null;
          failed?: rankwise.Control.Failed.$Shape|null;
          status?: rankwise.Control.StatusReport.$Shape|null;
          trace?: rankwise.Control.Trace.$Shape|null;
          exitCode?: rankwise.Control.ExitCode.$Shape|null;
          signalled?: rankwise.Control.Signalled.$Shape|null;
          wake?: rankwise.Control.Wake.$Shape|null;
          leaving?: rankwise.Control.Empty.$Shape|null;
          dismissal?: rankwise.Control.Dismissal.$Shape|null;
          groupOrders?: rankwise.Control.Encoded.$Shape|null;
          groupReport?: rankwise.Control.Encoded.$Shape|null;
          loss?: rankwise.Loss.$Shape|null;
          vote?: rankwise.Vote.$Shape|null;
          withdrawal?: rankwise.Withdrawal.$Shape|null;
          decision?: rankwise.Decision.$Shape|null;
          revocation?: rankwise.Revocation.$Shape|null;
          $unknowns?: Uint8Array[];
        } & (
          ({ kind?: undefined; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "heartbeat"; heartbeat: rankwise.Control.Empty.$Shape; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "welcome"; heartbeat?: null; welcome: rankwise.Control.Welcome.$Shape; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "card"; heartbeat?: null; welcome?: null; card: rankwise.Control.Card.$Shape; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "cards"; heartbeat?: null; welcome?: null; card?: null; cards: rankwise.Control.Cards.$Shape; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "load"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load: rankwise.Control.Load.$Shape; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "call"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call: rankwise.Control.Call.$Shape; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "probe"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe: rankwise.Control.Probe.$Shape; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "interrupt"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt: rankwise.Control.Interrupt.$Shape; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "restart"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart: rankwise.Control.Empty.$Shape; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "finish"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish: rankwise.Control.Empty.$Shape; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "stop"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop: rankwise.Control.Interrupt.$Shape; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "ready"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready: rankwise.Control.Empty.$Shape; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "returned"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned: rankwise.Control.Returned.$Shape; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "failed"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed: rankwise.Control.Failed.$Shape; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "status"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status: rankwise.Control.StatusReport.$Shape; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "trace"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace: rankwise.Control.Trace.$Shape; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "exitCode"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode: rankwise.Control.ExitCode.$Shape; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "signalled"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled: rankwise.Control.Signalled.$Shape; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "wake"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake: rankwise.Control.Wake.$Shape; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "leaving"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving: rankwise.Control.Empty.$Shape; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "dismissal"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal: rankwise.Control.Dismissal.$Shape; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "groupOrders"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders: rankwise.Control.Encoded.$Shape; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "groupReport"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport: rankwise.Control.Encoded.$Shape; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "loss"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss: rankwise.Loss.$Shape; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "vote"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote: rankwise.Vote.$Shape; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "withdrawal"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal: rankwise.Withdrawal.$Shape; decision?: null; revocation?: null }|{ kind?: "decision"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision: rankwise.Decision.$Shape; revocation?: null }|{ kind?: "revocation"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation: rankwise.Revocation.$Shape })
        );

        /**
         * Properties of an Empty.
         * @deprecated Use rankwise.Control.Empty.$Properties instead.
         */
        interface IEmpty extends rankwise.Control.Empty.$Properties {
        }

        /** Represents an Empty. */
        class Empty {

            /**
             * Constructs a new Empty.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Empty.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /**
             * Encodes the specified Empty message. Does not implicitly {@link rankwise.Control.Empty.verify|verify} messages.
             * @param message Empty message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Empty.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Empty message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Empty & rankwise.Control.Empty.$Shape} Empty
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Empty & rankwise.Control.Empty.$Shape;
        }

        namespace Empty {

            /** Properties of an Empty. */
            interface $Properties {

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Empty. */
            type $Shape = rankwise.Control.Empty.$Properties;
        }

        /**
         * Properties of an Encoded.
         * @deprecated Use rankwise.Control.Encoded.$Properties instead.
         */
        interface IEncoded extends rankwise.Control.Encoded.$Properties {
        }

        /** Represents an Encoded. */
        class Encoded {

            /**
             * Constructs a new Encoded.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Encoded.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Encoded bytes. */
            bytes: Uint8Array;

            /**
             * Encodes the specified Encoded message. Does not implicitly {@link rankwise.Control.Encoded.verify|verify} messages.
             * @param message Encoded message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Encoded.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Encoded message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Encoded & rankwise.Control.Encoded.$Shape} Encoded
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Encoded & rankwise.Control.Encoded.$Shape;
        }

        namespace Encoded {

            /** Properties of an Encoded. */
            interface $Properties {

                /** Encoded bytes */
                bytes?: (Uint8Array|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Encoded. */
            type $Shape = rankwise.Control.Encoded.$Properties;
        }

        /**
         * Properties of a Welcome.
         * @deprecated Use rankwise.Control.Welcome.$Properties instead.
         */
        interface IWelcome extends rankwise.Control.Welcome.$Properties {
        }

        /** Represents a Welcome. */
        class Welcome {

            /**
             * Constructs a new Welcome.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Welcome.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Welcome rank. */
            rank: number;

            /** Welcome size. */
            size: number;

            /** Welcome token. */
            token: string;

            /** Welcome transport. */
            transport: string;

            /** Welcome tls. */
            tls: boolean;

            /** Welcome segment. */
            segment?: (rankwise.Control.Segment.$Properties|null);

            /** Welcome settings. */
            settings: Uint8Array;

            /** Welcome terminals. */
            terminals: Uint8Array;

            /** Welcome mergesOutput. */
            mergesOutput: boolean;

            /**
             * Encodes the specified Welcome message. Does not implicitly {@link rankwise.Control.Welcome.verify|verify} messages.
             * @param message Welcome message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Welcome.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Welcome message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Welcome & rankwise.Control.Welcome.$Shape} Welcome
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Welcome & rankwise.Control.Welcome.$Shape;
        }

        namespace Welcome {

            /** Properties of a Welcome. */
            interface $Properties {

                /** Welcome rank */
                rank?: (number|null);

                /** Welcome size */
                size?: (number|null);

                /** Welcome token */
                token?: (string|null);

                /** Welcome transport */
                transport?: (string|null);

                /** Welcome tls */
                tls?: (boolean|null);

                /** Welcome segment */
                segment?: (rankwise.Control.Segment.$Properties|null);

                /** Welcome settings */
                settings?: (Uint8Array|null);

                /** Welcome terminals */
                terminals?: (Uint8Array|null);

                /** Welcome mergesOutput */
                mergesOutput?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Welcome. */
            type $Shape = rankwise.Control.Welcome.$Properties;
        }

        /**
         * Properties of a Segment.
         * @deprecated Use rankwise.Control.Segment.$Properties instead.
         */
        interface ISegment extends rankwise.Control.Segment.$Properties {
        }

        /** Represents a Segment. */
        class Segment {

            /**
             * Constructs a new Segment.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Segment.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Segment pid. */
            pid: number;

            /** Segment fd. */
            fd: number;

            /** Segment name. */
            name: string;

            /**
             * Encodes the specified Segment message. Does not implicitly {@link rankwise.Control.Segment.verify|verify} messages.
             * @param message Segment message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Segment.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Segment message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Segment & rankwise.Control.Segment.$Shape} Segment
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Segment & rankwise.Control.Segment.$Shape;
        }

        namespace Segment {

            /** Properties of a Segment. */
            interface $Properties {

                /** Segment pid */
                pid?: (number|null);

                /** Segment fd */
                fd?: (number|null);

                /** Segment name */
                name?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Segment. */
            type $Shape = rankwise.Control.Segment.$Properties;
        }

        /**
         * Properties of a Card.
         * @deprecated Use rankwise.Control.Card.$Properties instead.
         */
        interface ICard extends rankwise.Control.Card.$Properties {
        }

        /** Represents a Card. */
        class Card {

            /**
             * Constructs a new Card.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Card.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Card profile. */
            profile?: (rankwise.Control.Profile.$Properties|null);

            /** Card segment. */
            segment?: (rankwise.Control.Segment.$Properties|null);

            /** Card obstacle. */
            obstacle?: (string|null);

            /** Card address. */
            address?: (string|null);

            /**
             * Encodes the specified Card message. Does not implicitly {@link rankwise.Control.Card.verify|verify} messages.
             * @param message Card message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Card.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Card message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Card & rankwise.Control.Card.$Shape} Card
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Card & rankwise.Control.Card.$Shape;
        }

        namespace Card {

            /** Properties of a Card. */
            interface $Properties {

                /** Card profile */
                profile?: (rankwise.Control.Profile.$Properties|null);

                /** Card segment */
                segment?: (rankwise.Control.Segment.$Properties|null);

                /** Card obstacle */
                obstacle?: (string|null);

                /** Card address */
                address?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Card. */
            type $Shape = rankwise.Control.Card.$Properties;
        }

        /**
         * Properties of a Cards.
         * @deprecated Use rankwise.Control.Cards.$Properties instead.
         */
        interface ICards extends rankwise.Control.Cards.$Properties {
        }

        /** Represents a Cards. */
        class Cards {

            /**
             * Constructs a new Cards.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Cards.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Cards cards. */
            cards: rankwise.Control.Card.$Properties[];

            /**
             * Encodes the specified Cards message. Does not implicitly {@link rankwise.Control.Cards.verify|verify} messages.
             * @param message Cards message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Cards.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Cards message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Cards & rankwise.Control.Cards.$Shape} Cards
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Cards & rankwise.Control.Cards.$Shape;
        }

        namespace Cards {

            /** Properties of a Cards. */
            interface $Properties {

                /** Cards cards */
                cards?: (rankwise.Control.Card.$Properties[]|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Cards. */
            type $Shape = rankwise.Control.Cards.$Properties;
        }

        /**
         * Properties of a Profile.
         * @deprecated Use rankwise.Control.Profile.$Properties instead.
         */
        interface IProfile extends rankwise.Control.Profile.$Properties {
        }

        /** Represents a Profile. */
        class Profile {

            /**
             * Constructs a new Profile.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Profile.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Profile machine. */
            machine: string;

            /** Profile network. */
            network: string;

            /** Profile host. */
            host: string;

            /** Profile cores. */
            cores: string;

            /** Profile transport. */
            transport: string;

            /** Profile reached. */
            reached: string;

            /**
             * Encodes the specified Profile message. Does not implicitly {@link rankwise.Control.Profile.verify|verify} messages.
             * @param message Profile message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Profile.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Profile message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Profile & rankwise.Control.Profile.$Shape} Profile
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Profile & rankwise.Control.Profile.$Shape;
        }

        namespace Profile {

            /** Properties of a Profile. */
            interface $Properties {

                /** Profile machine */
                machine?: (string|null);

                /** Profile network */
                network?: (string|null);

                /** Profile host */
                host?: (string|null);

                /** Profile cores */
                cores?: (string|null);

                /** Profile transport */
                transport?: (string|null);

                /** Profile reached */
                reached?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Profile. */
            type $Shape = rankwise.Control.Profile.$Properties;
        }

        /**
         * Properties of a Load.
         * @deprecated Use rankwise.Control.Load.$Properties instead.
         */
        interface ILoad extends rankwise.Control.Load.$Properties {
        }

        /** Represents a Load. */
        class Load {

            /**
             * Constructs a new Load.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Load.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Load url. */
            url: string;

            /** Load path. */
            path: string;

            /**
             * Encodes the specified Load message. Does not implicitly {@link rankwise.Control.Load.verify|verify} messages.
             * @param message Load message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Load.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Load message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Load & rankwise.Control.Load.$Shape} Load
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Load & rankwise.Control.Load.$Shape;
        }

        namespace Load {

            /** Properties of a Load. */
            interface $Properties {

                /** Load url */
                url?: (string|null);

                /** Load path */
                path?: (string|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Load. */
            type $Shape = rankwise.Control.Load.$Properties;
        }

        /**
         * Properties of a Call.
         * @deprecated Use rankwise.Control.Call.$Properties instead.
         */
        interface ICall extends rankwise.Control.Call.$Properties {
        }

        /** Represents a Call. */
        class Call {

            /**
             * Constructs a new Call.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Call.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Call name. */
            name: string;

            /** Call args. */
            args: Uint8Array;

            /** Call wantsResult. */
            wantsResult: boolean;

            /** Call inGroup. */
            inGroup?: (boolean|null);

            /**
             * Encodes the specified Call message. Does not implicitly {@link rankwise.Control.Call.verify|verify} messages.
             * @param message Call message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Call.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Call message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Call & rankwise.Control.Call.$Shape} Call
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Call & rankwise.Control.Call.$Shape;
        }

        namespace Call {

            /** Properties of a Call. */
            interface $Properties {

                /** Call name */
                name?: (string|null);

                /** Call args */
                args?: (Uint8Array|null);

                /** Call wantsResult */
                wantsResult?: (boolean|null);

                /** Call inGroup */
                inGroup?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Call. */
            type $Shape = rankwise.Control.Call.$Properties;
        }

        /**
         * Properties of a Probe.
         * @deprecated Use rankwise.Control.Probe.$Properties instead.
         */
        interface IProbe extends rankwise.Control.Probe.$Properties {
        }

        /** Represents a Probe. */
        class Probe {

            /**
             * Constructs a new Probe.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Probe.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Probe round. */
            round: number;

            /** Probe whenDry. */
            whenDry: boolean;

            /** Probe detailed. */
            detailed: boolean;

            /**
             * Encodes the specified Probe message. Does not implicitly {@link rankwise.Control.Probe.verify|verify} messages.
             * @param message Probe message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Probe.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Probe message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Probe & rankwise.Control.Probe.$Shape} Probe
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Probe & rankwise.Control.Probe.$Shape;
        }

        namespace Probe {

            /** Properties of a Probe. */
            interface $Properties {

                /** Probe round */
                round?: (number|null);

                /** Probe whenDry */
                whenDry?: (boolean|null);

                /** Probe detailed */
                detailed?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Probe. */
            type $Shape = rankwise.Control.Probe.$Properties;
        }

        /**
         * Properties of an Interrupt.
         * @deprecated Use rankwise.Control.Interrupt.$Properties instead.
         */
        interface IInterrupt extends rankwise.Control.Interrupt.$Properties {
        }

        /** Represents an Interrupt. */
        class Interrupt {

            /**
             * Constructs a new Interrupt.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Interrupt.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Interrupt error. */
            error: Uint8Array;

            /**
             * Encodes the specified Interrupt message. Does not implicitly {@link rankwise.Control.Interrupt.verify|verify} messages.
             * @param message Interrupt message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Interrupt.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Interrupt message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Interrupt & rankwise.Control.Interrupt.$Shape} Interrupt
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Interrupt & rankwise.Control.Interrupt.$Shape;
        }

        namespace Interrupt {

            /** Properties of an Interrupt. */
            interface $Properties {

                /** Interrupt error */
                error?: (Uint8Array|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Interrupt. */
            type $Shape = rankwise.Control.Interrupt.$Properties;
        }

        /**
         * Properties of a Returned.
         * @deprecated Use rankwise.Control.Returned.$Properties instead.
         */
        interface IReturned extends rankwise.Control.Returned.$Properties {
        }

        /** Represents a Returned. */
        class Returned {

            /**
             * Constructs a new Returned.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Returned.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Returned value. */
            value?: (Uint8Array|null);

            /** Returned pending. */
            pending: Uint8Array;

            /** Returned tallies. */
            tallies: Uint8Array;

            /** Returned newRequests. */
            newRequests?: (number|null);

            /** Returned messageSurplus. */
            messageSurplus?: (number|null);

            /**
             * Encodes the specified Returned message. Does not implicitly {@link rankwise.Control.Returned.verify|verify} messages.
             * @param message Returned message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Returned.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Returned message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Returned & rankwise.Control.Returned.$Shape} Returned
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Returned & rankwise.Control.Returned.$Shape;
        }

        namespace Returned {

            /** Properties of a Returned. */
            interface $Properties {

                /** Returned value */
                value?: (Uint8Array|null);

                /** Returned pending */
                pending?: (Uint8Array|null);

                /** Returned tallies */
                tallies?: (Uint8Array|null);

                /** Returned newRequests */
                newRequests?: (number|null);

                /** Returned messageSurplus */
                messageSurplus?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Returned. */
            type $Shape = rankwise.Control.Returned.$Properties;
        }

        /**
         * Properties of an ExitCode.
         * @deprecated Use rankwise.Control.ExitCode.$Properties instead.
         */
        interface IExitCode extends rankwise.Control.ExitCode.$Properties {
        }

        /** Represents an ExitCode. */
        class ExitCode {

            /**
             * Constructs a new ExitCode.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.ExitCode.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** ExitCode code. */
            code: number;

            /**
             * Encodes the specified ExitCode message. Does not implicitly {@link rankwise.Control.ExitCode.verify|verify} messages.
             * @param message ExitCode message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.ExitCode.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an ExitCode message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.ExitCode & rankwise.Control.ExitCode.$Shape} ExitCode
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.ExitCode & rankwise.Control.ExitCode.$Shape;
        }

        namespace ExitCode {

            /** Properties of an ExitCode. */
            interface $Properties {

                /** ExitCode code */
                code?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an ExitCode. */
            type $Shape = rankwise.Control.ExitCode.$Properties;
        }

        /**
         * Properties of a Signalled.
         * @deprecated Use rankwise.Control.Signalled.$Properties instead.
         */
        interface ISignalled extends rankwise.Control.Signalled.$Properties {
        }

        /** Represents a Signalled. */
        class Signalled {

            /**
             * Constructs a new Signalled.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Signalled.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Signalled signal. */
            signal: string;

            /** Signalled isUrgent. */
            isUrgent: boolean;

            /**
             * Encodes the specified Signalled message. Does not implicitly {@link rankwise.Control.Signalled.verify|verify} messages.
             * @param message Signalled message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Signalled.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Signalled message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Signalled & rankwise.Control.Signalled.$Shape} Signalled
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Signalled & rankwise.Control.Signalled.$Shape;
        }

        namespace Signalled {

            /** Properties of a Signalled. */
            interface $Properties {

                /** Signalled signal */
                signal?: (string|null);

                /** Signalled isUrgent */
                isUrgent?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Signalled. */
            type $Shape = rankwise.Control.Signalled.$Properties;
        }

        /**
         * Properties of a Failed.
         * @deprecated Use rankwise.Control.Failed.$Properties instead.
         */
        interface IFailed extends rankwise.Control.Failed.$Properties {
        }

        /** Represents a Failed. */
        class Failed {

            /**
             * Constructs a new Failed.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Failed.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Failed mishap. */
            mishap: string;

            /** Failed error. */
            error: Uint8Array;

            /**
             * Encodes the specified Failed message. Does not implicitly {@link rankwise.Control.Failed.verify|verify} messages.
             * @param message Failed message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Failed.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Failed message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Failed & rankwise.Control.Failed.$Shape} Failed
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Failed & rankwise.Control.Failed.$Shape;
        }

        namespace Failed {

            /** Properties of a Failed. */
            interface $Properties {

                /** Failed mishap */
                mishap?: (string|null);

                /** Failed error */
                error?: (Uint8Array|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Failed. */
            type $Shape = rankwise.Control.Failed.$Properties;
        }

        /**
         * Properties of a StatusReport.
         * @deprecated Use rankwise.Control.StatusReport.$Properties instead.
         */
        interface IStatusReport extends rankwise.Control.StatusReport.$Properties {
        }

        /** Represents a StatusReport. */
        class StatusReport {

            /**
             * Constructs a new StatusReport.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.StatusReport.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** StatusReport round. */
            round: number;

            /** StatusReport status. */
            status?: (rankwise.Control.Status.$Properties|null);

            /**
             * Encodes the specified StatusReport message. Does not implicitly {@link rankwise.Control.StatusReport.verify|verify} messages.
             * @param message StatusReport message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.StatusReport.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a StatusReport message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.StatusReport & rankwise.Control.StatusReport.$Shape} StatusReport
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.StatusReport & rankwise.Control.StatusReport.$Shape;
        }

        namespace StatusReport {

            /** Properties of a StatusReport. */
            interface $Properties {

                /** StatusReport round */
                round?: (number|null);

                /** StatusReport status */
                status?: (rankwise.Control.Status.$Properties|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a StatusReport. */
            type $Shape = rankwise.Control.StatusReport.$Properties;
        }

        /**
         * Properties of a Status.
         * @deprecated Use rankwise.Control.Status.$Properties instead.
         */
        interface IStatus extends rankwise.Control.Status.$Properties {
        }

        /** Represents a Status. */
        class Status {

            /**
             * Constructs a new Status.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Status.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Status framesSent. */
            framesSent: number;

            /** Status framesReceived. */
            framesReceived: number;

            /** Status waiting. */
            waiting: number;

            /** Status details. */
            details?: (Uint8Array|null);

            /** Status newRequests. */
            newRequests?: (number|null);

            /**
             * Encodes the specified Status message. Does not implicitly {@link rankwise.Control.Status.verify|verify} messages.
             * @param message Status message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Status.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Status message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Status & rankwise.Control.Status.$Shape} Status
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Status & rankwise.Control.Status.$Shape;
        }

        namespace Status {

            /** Properties of a Status. */
            interface $Properties {

                /** Status framesSent */
                framesSent?: (number|null);

                /** Status framesReceived */
                framesReceived?: (number|null);

                /** Status waiting */
                waiting?: (number|null);

                /** Status details */
                details?: (Uint8Array|null);

                /** Status newRequests */
                newRequests?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Status. */
            type $Shape = rankwise.Control.Status.$Properties;
        }

        /**
         * Properties of a Trace.
         * @deprecated Use rankwise.Control.Trace.$Properties instead.
         */
        interface ITrace extends rankwise.Control.Trace.$Properties {
        }

        /** Represents a Trace. */
        class Trace {

            /**
             * Constructs a new Trace.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Trace.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Trace batch. */
            batch: Uint8Array;

            /**
             * Encodes the specified Trace message. Does not implicitly {@link rankwise.Control.Trace.verify|verify} messages.
             * @param message Trace message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Trace.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Trace message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Trace & rankwise.Control.Trace.$Shape} Trace
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Trace & rankwise.Control.Trace.$Shape;
        }

        namespace Trace {

            /** Properties of a Trace. */
            interface $Properties {

                /** Trace batch */
                batch?: (Uint8Array|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Trace. */
            type $Shape = rankwise.Control.Trace.$Properties;
        }

        /**
         * Properties of a Wake.
         * @deprecated Use rankwise.Control.Wake.$Properties instead.
         */
        interface IWake extends rankwise.Control.Wake.$Properties {
        }

        /** Represents a Wake. */
        class Wake {

            /**
             * Constructs a new Wake.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Wake.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Wake rank. */
            rank: number;

            /**
             * Encodes the specified Wake message. Does not implicitly {@link rankwise.Control.Wake.verify|verify} messages.
             * @param message Wake message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Wake.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Wake message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Wake & rankwise.Control.Wake.$Shape} Wake
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Wake & rankwise.Control.Wake.$Shape;
        }

        namespace Wake {

            /** Properties of a Wake. */
            interface $Properties {

                /** Wake rank */
                rank?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Wake. */
            type $Shape = rankwise.Control.Wake.$Properties;
        }

        /**
         * Properties of a Dismissal.
         * @deprecated Use rankwise.Control.Dismissal.$Properties instead.
         */
        interface IDismissal extends rankwise.Control.Dismissal.$Properties {
        }

        /** Represents a Dismissal. */
        class Dismissal {

            /**
             * Constructs a new Dismissal.
             * @param [properties] Properties to set
             */
            constructor(properties?: rankwise.Control.Dismissal.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Dismissal exitStatus. */
            exitStatus: number;

            /** Dismissal reason. */
            reason: string;

            /** Dismissal isFinal. */
            isFinal: boolean;

            /**
             * Encodes the specified Dismissal message. Does not implicitly {@link rankwise.Control.Dismissal.verify|verify} messages.
             * @param message Dismissal message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: rankwise.Control.Dismissal.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Dismissal message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {rankwise.Control.Dismissal & rankwise.Control.Dismissal.$Shape} Dismissal
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Control.Dismissal & rankwise.Control.Dismissal.$Shape;
        }

        namespace Dismissal {

            /** Properties of a Dismissal. */
            interface $Properties {

                /** Dismissal exitStatus */
                exitStatus?: (number|null);

                /** Dismissal reason */
                reason?: (string|null);

                /** Dismissal isFinal */
                isFinal?: (boolean|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Dismissal. */
            type $Shape = rankwise.Control.Dismissal.$Properties;
        }
    }

    /**
     * Properties of a FileReport.
     * @deprecated Use rankwise.FileReport.$Properties instead.
     */
    interface IFileReport extends rankwise.FileReport.$Properties {
    }

    /** Represents a FileReport. */
    class FileReport {

        /**
         * Constructs a new FileReport.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.FileReport.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** FileReport path. */
        path: string;

        /** FileReport byteLength. */
        byteLength: number;

        /** FileReport modifiedMs. */
        modifiedMs: number;

        /** FileReport isMissing. */
        isMissing: boolean;

        /** FileReport damage. */
        damage: string;

        /**
         * Encodes the specified FileReport message. Does not implicitly {@link rankwise.FileReport.verify|verify} messages.
         * @param message FileReport message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.FileReport.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a FileReport message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.FileReport & rankwise.FileReport.$Shape} FileReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.FileReport & rankwise.FileReport.$Shape;
    }

    namespace FileReport {

        /** Properties of a FileReport. */
        interface $Properties {

            /** FileReport path */
            path?: (string|null);

            /** FileReport byteLength */
            byteLength?: (number|null);

            /** FileReport modifiedMs */
            modifiedMs?: (number|null);

            /** FileReport isMissing */
            isMissing?: (boolean|null);

            /** FileReport damage */
            damage?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a FileReport. */
        type $Shape = rankwise.FileReport.$Properties;
    }

    /**
     * Properties of a FileReports.
     * @deprecated Use rankwise.FileReports.$Properties instead.
     */
    interface IFileReports extends rankwise.FileReports.$Properties {
    }

    /** Represents a FileReports. */
    class FileReports {

        /**
         * Constructs a new FileReports.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.FileReports.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** FileReports reports. */
        reports: rankwise.FileReport.$Properties[];

        /**
         * Encodes the specified FileReports message. Does not implicitly {@link rankwise.FileReports.verify|verify} messages.
         * @param message FileReports message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.FileReports.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a FileReports message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.FileReports & rankwise.FileReports.$Shape} FileReports
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.FileReports & rankwise.FileReports.$Shape;
    }

    namespace FileReports {

        /** Properties of a FileReports. */
        interface $Properties {

            /** FileReports reports */
            reports?: (rankwise.FileReport.$Properties[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a FileReports. */
        type $Shape = rankwise.FileReports.$Properties;
    }

    /**
     * Properties of a FileReply.
     * @deprecated Use rankwise.FileReply.$Properties instead.
     */
    interface IFileReply extends rankwise.FileReply.$Properties {
    }

    /** Represents a FileReply. */
    class FileReply {

        /**
         * Constructs a new FileReply.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.FileReply.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** FileReply temporaryPath. */
        temporaryPath: string;

        /** FileReply offsets. */
        offsets: number[];

        /** FileReply isSound. */
        isSound: boolean;

        /** FileReply checkpointPath. */
        checkpointPath: string;

        /**
         * Encodes the specified FileReply message. Does not implicitly {@link rankwise.FileReply.verify|verify} messages.
         * @param message FileReply message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.FileReply.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a FileReply message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.FileReply & rankwise.FileReply.$Shape} FileReply
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.FileReply & rankwise.FileReply.$Shape;
    }

    namespace FileReply {

        /** Properties of a FileReply. */
        interface $Properties {

            /** FileReply temporaryPath */
            temporaryPath?: (string|null);

            /** FileReply offsets */
            offsets?: (number[]|null);

            /** FileReply isSound */
            isSound?: (boolean|null);

            /** FileReply checkpointPath */
            checkpointPath?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a FileReply. */
        type $Shape = rankwise.FileReply.$Properties;
    }

    /**
     * Properties of a Frame.
     * @deprecated Use rankwise.Frame.$Properties instead.
     */
    interface IFrame extends rankwise.Frame.$Properties {
    }

    /** Represents a Frame. */
    class Frame {

        /**
         * Constructs a new Frame.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Frame.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Frame envelope. */
        envelope?: (rankwise.Envelope.$Properties|null);

        /** Frame offer. */
        offer?: (rankwise.Offer.$Properties|null);

        /** Frame arena. */
        arena?: (rankwise.ArenaHandle.$Properties|null);

        /** Frame credit. */
        credit?: (rankwise.Credit.$Properties|null);

        /** Frame verdict. */
        verdict?: (rankwise.Verdict.$Properties|null);

        /** Frame piece. */
        piece?: (rankwise.Piece.$Properties|null);

        /** Frame failure. */
        failure?: (rankwise.Failure.$Properties|null);

        /** Frame portSignal. */
        portSignal?: (rankwise.PortSignal.$Properties|null);

        /** Frame channel. */
        channel?: (rankwise.ChannelHeader.$Properties|null);

        /** Frame chunk. */
        chunk?: (rankwise.ChunkHeader.$Properties|null);

        /** Frame section. */
        section?: (rankwise.SectionHeader.$Properties|null);

        /** Frame fragment. */
        fragment?: (rankwise.FragmentHeader.$Properties|null);

        /** Frame migration. */
        migration?: (rankwise.MigrationHeader.$Properties|null);

        /** Frame lengthCheck. */
        lengthCheck?: (rankwise.LengthCheck.$Properties|null);

        /**
         * Encodes the specified Frame message. Does not implicitly {@link rankwise.Frame.verify|verify} messages.
         * @param message Frame message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Frame.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Frame message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Frame & rankwise.Frame.$Shape} Frame
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Frame & rankwise.Frame.$Shape;
    }

    namespace Frame {

        /** Properties of a Frame. */
        interface $Properties {

            /** Frame envelope */
            envelope?: (rankwise.Envelope.$Properties|null);

            /** Frame offer */
            offer?: (rankwise.Offer.$Properties|null);

            /** Frame arena */
            arena?: (rankwise.ArenaHandle.$Properties|null);

            /** Frame credit */
            credit?: (rankwise.Credit.$Properties|null);

            /** Frame verdict */
            verdict?: (rankwise.Verdict.$Properties|null);

            /** Frame piece */
            piece?: (rankwise.Piece.$Properties|null);

            /** Frame failure */
            failure?: (rankwise.Failure.$Properties|null);

            /** Frame portSignal */
            portSignal?: (rankwise.PortSignal.$Properties|null);

            /** Frame channel */
            channel?: (rankwise.ChannelHeader.$Properties|null);

            /** Frame chunk */
            chunk?: (rankwise.ChunkHeader.$Properties|null);

            /** Frame section */
            section?: (rankwise.SectionHeader.$Properties|null);

            /** Frame fragment */
            fragment?: (rankwise.FragmentHeader.$Properties|null);

            /** Frame migration */
            migration?: (rankwise.MigrationHeader.$Properties|null);

            /** Frame lengthCheck */
            lengthCheck?: (rankwise.LengthCheck.$Properties|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Frame. */
        type $Shape = rankwise.Frame.$Properties;
    }

    /** Lane enum. */
    enum Lane {

        /** LANE_POINT_TO_POINT value */
        LANE_POINT_TO_POINT = 0,

        /** LANE_COLLECTIVE value */
        LANE_COLLECTIVE = 1,

        /** LANE_EDGE value */
        LANE_EDGE = 2,

        /** LANE_COLLECTIVE_PORT value */
        LANE_COLLECTIVE_PORT = 3
    }

    /** ValueType enum. */
    enum ValueType {

        /** VALUE_TYPE_FLOAT64_ARRAY value */
        VALUE_TYPE_FLOAT64_ARRAY = 0,

        /** VALUE_TYPE_FLOAT32_ARRAY value */
        VALUE_TYPE_FLOAT32_ARRAY = 1,

        /** VALUE_TYPE_INT32_ARRAY value */
        VALUE_TYPE_INT32_ARRAY = 2,

        /** VALUE_TYPE_UINT32_ARRAY value */
        VALUE_TYPE_UINT32_ARRAY = 3,

        /** VALUE_TYPE_INT16_ARRAY value */
        VALUE_TYPE_INT16_ARRAY = 4,

        /** VALUE_TYPE_UINT16_ARRAY value */
        VALUE_TYPE_UINT16_ARRAY = 5,

        /** VALUE_TYPE_INT8_ARRAY value */
        VALUE_TYPE_INT8_ARRAY = 6,

        /** VALUE_TYPE_UINT8_ARRAY value */
        VALUE_TYPE_UINT8_ARRAY = 7,

        /** VALUE_TYPE_UINT8_CLAMPED_ARRAY value */
        VALUE_TYPE_UINT8_CLAMPED_ARRAY = 8,

        /** VALUE_TYPE_BIG_INT64_ARRAY value */
        VALUE_TYPE_BIG_INT64_ARRAY = 9,

        /** VALUE_TYPE_BIG_UINT64_ARRAY value */
        VALUE_TYPE_BIG_UINT64_ARRAY = 10,

        /** VALUE_TYPE_BUFFER value */
        VALUE_TYPE_BUFFER = 11,

        /** VALUE_TYPE_NUMBER value */
        VALUE_TYPE_NUMBER = 12,

        /** VALUE_TYPE_BIGINT value */
        VALUE_TYPE_BIGINT = 13,

        /** VALUE_TYPE_BOOLEAN value */
        VALUE_TYPE_BOOLEAN = 14,

        /** VALUE_TYPE_UNDEFINED value */
        VALUE_TYPE_UNDEFINED = 15,

        /** VALUE_TYPE_SERIALIZED value */
        VALUE_TYPE_SERIALIZED = 16,

        /** VALUE_TYPE_FLOAT16_ARRAY value */
        VALUE_TYPE_FLOAT16_ARRAY = 17
    }

    /** Call enum. */
    enum Call {

        /** CALL_NONE value */
        CALL_NONE = 0,

        /** CALL_BARRIER value */
        CALL_BARRIER = 1,

        /** CALL_BROADCAST value */
        CALL_BROADCAST = 2,

        /** CALL_SCATTER value */
        CALL_SCATTER = 3,

        /** CALL_GATHER value */
        CALL_GATHER = 4,

        /** CALL_ALL_GATHER value */
        CALL_ALL_GATHER = 5,

        /** CALL_ALL_TO_ALL value */
        CALL_ALL_TO_ALL = 6,

        /** CALL_REDUCE value */
        CALL_REDUCE = 7,

        /** CALL_ALL_REDUCE value */
        CALL_ALL_REDUCE = 8,

        /** CALL_SCAN value */
        CALL_SCAN = 9,

        /** CALL_EXCLUSIVE_SCAN value */
        CALL_EXCLUSIVE_SCAN = 10,

        /** CALL_REDUCE_SCATTER value */
        CALL_REDUCE_SCATTER = 11,

        /** CALL_SPLIT value */
        CALL_SPLIT = 12,

        /** CALL_DUP value */
        CALL_DUP = 13,

        /** CALL_CLOSE value */
        CALL_CLOSE = 14,

        /** CALL_CARTESIAN value */
        CALL_CARTESIAN = 15,

        /** CALL_SUB value */
        CALL_SUB = 16,

        /** CALL_NEIGHBOR_ALL_GATHER value */
        CALL_NEIGHBOR_ALL_GATHER = 17,

        /** CALL_NEIGHBOR_ALL_TO_ALL value */
        CALL_NEIGHBOR_ALL_TO_ALL = 18,

        /** CALL_BLOCK_EXCHANGE value */
        CALL_BLOCK_EXCHANGE = 19,

        /** CALL_BLOCK_GATHER value */
        CALL_BLOCK_GATHER = 20,

        /** CALL_BLOCK_SCATTER value */
        CALL_BLOCK_SCATTER = 21,

        /** CALL_SHUFFLE value */
        CALL_SHUFFLE = 22,

        /** CALL_BROADCASTER value */
        CALL_BROADCASTER = 23,

        /** CALL_BROADCASTER_CLOSE value */
        CALL_BROADCASTER_CLOSE = 24,

        /** CALL_SECTION value */
        CALL_SECTION = 25,

        /** CALL_SECTION_CLOSE value */
        CALL_SECTION_CLOSE = 26,

        /** CALL_SHUFFLE_TABLE value */
        CALL_SHUFFLE_TABLE = 27,

        /** CALL_ALL_TO_ALL_TABLES value */
        CALL_ALL_TO_ALL_TABLES = 28,

        /** CALL_SORT value */
        CALL_SORT = 80,

        /** CALL_MAP value */
        CALL_MAP = 81,

        /** CALL_CHECKPOINT value */
        CALL_CHECKPOINT = 50,

        /** CALL_RESTORE value */
        CALL_RESTORE = 51,

        /** CALL_GRAPH value */
        CALL_GRAPH = 70,

        /** CALL_BLOCK_SAVE value */
        CALL_BLOCK_SAVE = 71,

        /** CALL_BLOCK_LOAD value */
        CALL_BLOCK_LOAD = 72,

        /** CALL_WRITE_ORDERED value */
        CALL_WRITE_ORDERED = 73,

        /** CALL_SPLIT_BY_HOST value */
        CALL_SPLIT_BY_HOST = 60,

        /** CALL_SHARE value */
        CALL_SHARE = 61,

        /** CALL_ALLOC_SHARED value */
        CALL_ALLOC_SHARED = 62,

        /** CALL_WINDOW value */
        CALL_WINDOW = 63,

        /** CALL_WINDOW_FENCE value */
        CALL_WINDOW_FENCE = 64,

        /** CALL_WINDOW_CLOSE value */
        CALL_WINDOW_CLOSE = 65
    }

    /** Reducer enum. */
    enum Reducer {

        /** REDUCER_NONE value */
        REDUCER_NONE = 0,

        /** REDUCER_SUM value */
        REDUCER_SUM = 1,

        /** REDUCER_PRODUCT value */
        REDUCER_PRODUCT = 2,

        /** REDUCER_MIN value */
        REDUCER_MIN = 3,

        /** REDUCER_MAX value */
        REDUCER_MAX = 4,

        /** REDUCER_AND value */
        REDUCER_AND = 5,

        /** REDUCER_OR value */
        REDUCER_OR = 6,

        /** REDUCER_XOR value */
        REDUCER_XOR = 7,

        /** REDUCER_FUNCTION value */
        REDUCER_FUNCTION = 8,

        /** REDUCER_LIST value */
        REDUCER_LIST = 9,

        /** REDUCER_CONCAT value */
        REDUCER_CONCAT = 10,

        /** REDUCER_STATISTICS value */
        REDUCER_STATISTICS = 11
    }

    /**
     * Properties of an Envelope.
     * @deprecated Use rankwise.Envelope.$Properties instead.
     */
    interface IEnvelope extends rankwise.Envelope.$Properties {
    }

    /** Represents an Envelope. */
    class Envelope {

        /**
         * Constructs a new Envelope.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Envelope.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Envelope communicator. */
        communicator: number;

        /** Envelope epoch. */
        epoch: number;

        /** Envelope lane. */
        lane: number;

        /** Envelope tag. */
        tag: number;

        /** Envelope valueType. */
        valueType: number;

        /** Envelope fingerprint. */
        fingerprint: number;

        /** Envelope root. */
        root: number;

        /** Envelope count. */
        count: number;

        /**
         * Encodes the specified Envelope message. Does not implicitly {@link rankwise.Envelope.verify|verify} messages.
         * @param message Envelope message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Envelope.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Envelope message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Envelope & rankwise.Envelope.$Shape} Envelope
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Envelope & rankwise.Envelope.$Shape;
    }

    namespace Envelope {

        /** Properties of an Envelope. */
        interface $Properties {

            /** Envelope communicator */
            communicator?: (number|null);

            /** Envelope epoch */
            epoch?: (number|null);

            /** Envelope lane */
            lane?: (number|null);

            /** Envelope tag */
            tag?: (number|null);

            /** Envelope valueType */
            valueType?: (number|null);

            /** Envelope fingerprint */
            fingerprint?: (number|null);

            /** Envelope root */
            root?: (number|null);

            /** Envelope count */
            count?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an Envelope. */
        type $Shape = rankwise.Envelope.$Properties;
    }

    /**
     * Properties of an Offer.
     * @deprecated Use rankwise.Offer.$Properties instead.
     */
    interface IOffer extends rankwise.Offer.$Properties {
    }

    /** Represents an Offer. */
    class Offer {

        /**
         * Constructs a new Offer.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Offer.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Offer transfer. */
        transfer: number;

        /** Offer byteLength. */
        byteLength: number;

        /** Offer ticketed. */
        ticketed: number;

        /** Offer address. */
        address: number;

        /**
         * Encodes the specified Offer message. Does not implicitly {@link rankwise.Offer.verify|verify} messages.
         * @param message Offer message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Offer.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Offer message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Offer & rankwise.Offer.$Shape} Offer
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Offer & rankwise.Offer.$Shape;
    }

    namespace Offer {

        /** Properties of an Offer. */
        interface $Properties {

            /** Offer transfer */
            transfer?: (number|null);

            /** Offer byteLength */
            byteLength?: (number|null);

            /** Offer ticketed */
            ticketed?: (number|null);

            /** Offer address */
            address?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an Offer. */
        type $Shape = rankwise.Offer.$Properties;
    }

    /**
     * Properties of a LengthCheck.
     * @deprecated Use rankwise.LengthCheck.$Properties instead.
     */
    interface ILengthCheck extends rankwise.LengthCheck.$Properties {
    }

    /** Represents a LengthCheck. */
    class LengthCheck {

        /**
         * Constructs a new LengthCheck.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.LengthCheck.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** LengthCheck sum. */
        sum: number;

        /**
         * Encodes the specified LengthCheck message. Does not implicitly {@link rankwise.LengthCheck.verify|verify} messages.
         * @param message LengthCheck message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.LengthCheck.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a LengthCheck message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.LengthCheck & rankwise.LengthCheck.$Shape} LengthCheck
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.LengthCheck & rankwise.LengthCheck.$Shape;
    }

    namespace LengthCheck {

        /** Properties of a LengthCheck. */
        interface $Properties {

            /** LengthCheck sum */
            sum?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a LengthCheck. */
        type $Shape = rankwise.LengthCheck.$Properties;
    }

    /**
     * Properties of an ArenaHandle.
     * @deprecated Use rankwise.ArenaHandle.$Properties instead.
     */
    interface IArenaHandle extends rankwise.ArenaHandle.$Properties {
    }

    /** Represents an ArenaHandle. */
    class ArenaHandle {

        /**
         * Constructs a new ArenaHandle.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.ArenaHandle.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ArenaHandle owner. */
        owner: number;

        /** ArenaHandle arena. */
        arena: number;

        /** ArenaHandle byteOffset. */
        byteOffset: number;

        /** ArenaHandle byteLength. */
        byteLength: number;

        /**
         * Encodes the specified ArenaHandle message. Does not implicitly {@link rankwise.ArenaHandle.verify|verify} messages.
         * @param message ArenaHandle message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.ArenaHandle.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an ArenaHandle message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.ArenaHandle & rankwise.ArenaHandle.$Shape} ArenaHandle
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.ArenaHandle & rankwise.ArenaHandle.$Shape;
    }

    namespace ArenaHandle {

        /** Properties of an ArenaHandle. */
        interface $Properties {

            /** ArenaHandle owner */
            owner?: (number|null);

            /** ArenaHandle arena */
            arena?: (number|null);

            /** ArenaHandle byteOffset */
            byteOffset?: (number|null);

            /** ArenaHandle byteLength */
            byteLength?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an ArenaHandle. */
        type $Shape = rankwise.ArenaHandle.$Properties;
    }

    /**
     * Properties of a Credit.
     * @deprecated Use rankwise.Credit.$Properties instead.
     */
    interface ICredit extends rankwise.Credit.$Properties {
    }

    /** Represents a Credit. */
    class Credit {

        /**
         * Constructs a new Credit.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Credit.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Credit bytes. */
        bytes: number;

        /**
         * Encodes the specified Credit message. Does not implicitly {@link rankwise.Credit.verify|verify} messages.
         * @param message Credit message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Credit.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Credit message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Credit & rankwise.Credit.$Shape} Credit
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Credit & rankwise.Credit.$Shape;
    }

    namespace Credit {

        /** Properties of a Credit. */
        interface $Properties {

            /** Credit bytes */
            bytes?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Credit. */
        type $Shape = rankwise.Credit.$Properties;
    }

    /** Ruling enum. */
    enum Ruling {

        /** RULING_TAKEN value */
        RULING_TAKEN = 0,

        /** RULING_WANTED value */
        RULING_WANTED = 1,

        /** RULING_WITHDRAW value */
        RULING_WITHDRAW = 2,

        /** RULING_WITHDRAWN value */
        RULING_WITHDRAWN = 3,

        /** RULING_GONE value */
        RULING_GONE = 4,

        /** RULING_REVOKED value */
        RULING_REVOKED = 5
    }

    /**
     * Properties of a Verdict.
     * @deprecated Use rankwise.Verdict.$Properties instead.
     */
    interface IVerdict extends rankwise.Verdict.$Properties {
    }

    /** Represents a Verdict. */
    class Verdict {

        /**
         * Constructs a new Verdict.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Verdict.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Verdict transfer. */
        transfer: number;

        /** Verdict ruling. */
        ruling: number;

        /**
         * Encodes the specified Verdict message. Does not implicitly {@link rankwise.Verdict.verify|verify} messages.
         * @param message Verdict message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Verdict.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Verdict message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Verdict & rankwise.Verdict.$Shape} Verdict
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Verdict & rankwise.Verdict.$Shape;
    }

    namespace Verdict {

        /** Properties of a Verdict. */
        interface $Properties {

            /** Verdict transfer */
            transfer?: (number|null);

            /** Verdict ruling */
            ruling?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Verdict. */
        type $Shape = rankwise.Verdict.$Properties;
    }

    /**
     * Properties of a Piece.
     * @deprecated Use rankwise.Piece.$Properties instead.
     */
    interface IPiece extends rankwise.Piece.$Properties {
    }

    /** Represents a Piece. */
    class Piece {

        /**
         * Constructs a new Piece.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Piece.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Piece transfer. */
        transfer: number;

        /**
         * Encodes the specified Piece message. Does not implicitly {@link rankwise.Piece.verify|verify} messages.
         * @param message Piece message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Piece.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Piece message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Piece & rankwise.Piece.$Shape} Piece
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Piece & rankwise.Piece.$Shape;
    }

    namespace Piece {

        /** Properties of a Piece. */
        interface $Properties {

            /** Piece transfer */
            transfer?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Piece. */
        type $Shape = rankwise.Piece.$Properties;
    }

    /** FailureKind enum. */
    enum FailureKind {

        /** FAILURE_KIND_CALL value */
        FAILURE_KIND_CALL = 0,

        /** FAILURE_KIND_COMMUNICATOR value */
        FAILURE_KIND_COMMUNICATOR = 1,

        /** FAILURE_KIND_ROLL_CALL value */
        FAILURE_KIND_ROLL_CALL = 2,

        /** FAILURE_KIND_ARRIVED value */
        FAILURE_KIND_ARRIVED = 3,

        /** FAILURE_KIND_NOT_ARRIVED value */
        FAILURE_KIND_NOT_ARRIVED = 4
    }

    /**
     * Properties of a Failure.
     * @deprecated Use rankwise.Failure.$Properties instead.
     */
    interface IFailure extends rankwise.Failure.$Properties {
    }

    /** Represents a Failure. */
    class Failure {

        /**
         * Constructs a new Failure.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Failure.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Failure communicator. */
        communicator: number;

        /** Failure epoch. */
        epoch: number;

        /** Failure sequence. */
        sequence: number;

        /** Failure kind. */
        kind: number;

        /**
         * Encodes the specified Failure message. Does not implicitly {@link rankwise.Failure.verify|verify} messages.
         * @param message Failure message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Failure.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Failure message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Failure & rankwise.Failure.$Shape} Failure
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Failure & rankwise.Failure.$Shape;
    }

    namespace Failure {

        /** Properties of a Failure. */
        interface $Properties {

            /** Failure communicator */
            communicator?: (number|null);

            /** Failure epoch */
            epoch?: (number|null);

            /** Failure sequence */
            sequence?: (number|null);

            /** Failure kind */
            kind?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Failure. */
        type $Shape = rankwise.Failure.$Properties;
    }

    /**
     * Properties of a PortSignal.
     * @deprecated Use rankwise.PortSignal.$Properties instead.
     */
    interface IPortSignal extends rankwise.PortSignal.$Properties {
    }

    /** Represents a PortSignal. */
    class PortSignal {

        /**
         * Constructs a new PortSignal.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.PortSignal.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** PortSignal communicator. */
        communicator: number;

        /** PortSignal epoch. */
        epoch: number;

        /** PortSignal lane. */
        lane: number;

        /** PortSignal tag. */
        tag: number;

        /** PortSignal opening. */
        opening: number;

        /** PortSignal consumedBytes. */
        consumedBytes: number;

        /**
         * Encodes the specified PortSignal message. Does not implicitly {@link rankwise.PortSignal.verify|verify} messages.
         * @param message PortSignal message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.PortSignal.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a PortSignal message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.PortSignal & rankwise.PortSignal.$Shape} PortSignal
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.PortSignal & rankwise.PortSignal.$Shape;
    }

    namespace PortSignal {

        /** Properties of a PortSignal. */
        interface $Properties {

            /** PortSignal communicator */
            communicator?: (number|null);

            /** PortSignal epoch */
            epoch?: (number|null);

            /** PortSignal lane */
            lane?: (number|null);

            /** PortSignal tag */
            tag?: (number|null);

            /** PortSignal opening */
            opening?: (number|null);

            /** PortSignal consumedBytes */
            consumedBytes?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a PortSignal. */
        type $Shape = rankwise.PortSignal.$Properties;
    }

    /** SectionKind enum. */
    enum SectionKind {

        /** SECTION_KIND_NONE value */
        SECTION_KIND_NONE = 0,

        /** SECTION_KIND_SUBMIT value */
        SECTION_KIND_SUBMIT = 1,

        /** SECTION_KIND_MULTICAST value */
        SECTION_KIND_MULTICAST = 2,

        /** SECTION_KIND_ACKNOWLEDGE value */
        SECTION_KIND_ACKNOWLEDGE = 3,

        /** SECTION_KIND_DELIVERED value */
        SECTION_KIND_DELIVERED = 4,

        /** SECTION_KIND_FRAGMENT value */
        SECTION_KIND_FRAGMENT = 5,

        /** SECTION_KIND_PROGRESS value */
        SECTION_KIND_PROGRESS = 6,

        /** SECTION_KIND_COMBINE value */
        SECTION_KIND_COMBINE = 7,

        /** SECTION_KIND_RESULT value */
        SECTION_KIND_RESULT = 8,

        /** SECTION_KIND_STIR value */
        SECTION_KIND_STIR = 9,

        /** SECTION_KIND_SEAL value */
        SECTION_KIND_SEAL = 10,

        /** SECTION_KIND_BACKLOG value */
        SECTION_KIND_BACKLOG = 11,

        /** SECTION_KIND_CURSORS value */
        SECTION_KIND_CURSORS = 12,

        /** SECTION_KIND_MEMBER value */
        SECTION_KIND_MEMBER = 13,

        /** SECTION_KIND_HANDED_OVER value */
        SECTION_KIND_HANDED_OVER = 14,

        /** SECTION_KIND_TAKEN_OVER value */
        SECTION_KIND_TAKEN_OVER = 15,

        /** SECTION_KIND_REMAINDER value */
        SECTION_KIND_REMAINDER = 16,

        /** SECTION_KIND_SEALED value */
        SECTION_KIND_SEALED = 17,

        /** SECTION_KIND_CROWN value */
        SECTION_KIND_CROWN = 18,

        /** SECTION_KIND_INSTALL value */
        SECTION_KIND_INSTALL = 19,

        /** SECTION_KIND_PROBE value */
        SECTION_KIND_PROBE = 20,

        /** SECTION_KIND_CONFIRM value */
        SECTION_KIND_CONFIRM = 21,

        /** SECTION_KIND_VOTE value */
        SECTION_KIND_VOTE = 22,

        /** SECTION_KIND_FINISH value */
        SECTION_KIND_FINISH = 23,

        /** SECTION_KIND_EXCUSE value */
        SECTION_KIND_EXCUSE = 24,

        /** SECTION_KIND_EXCUSED value */
        SECTION_KIND_EXCUSED = 25
    }

    /**
     * Properties of a SectionHeader.
     * @deprecated Use rankwise.SectionHeader.$Properties instead.
     */
    interface ISectionHeader extends rankwise.SectionHeader.$Properties {
    }

    /** Represents a SectionHeader. */
    class SectionHeader {

        /**
         * Constructs a new SectionHeader.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionHeader.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionHeader kind. */
        kind: number;

        /** SectionHeader epoch. */
        epoch: number;

        /** SectionHeader sender. */
        sender: number;

        /** SectionHeader sequence. */
        sequence: number;

        /**
         * Encodes the specified SectionHeader message. Does not implicitly {@link rankwise.SectionHeader.verify|verify} messages.
         * @param message SectionHeader message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionHeader.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionHeader message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionHeader & rankwise.SectionHeader.$Shape} SectionHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionHeader & rankwise.SectionHeader.$Shape;
    }

    namespace SectionHeader {

        /** Properties of a SectionHeader. */
        interface $Properties {

            /** SectionHeader kind */
            kind?: (number|null);

            /** SectionHeader epoch */
            epoch?: (number|null);

            /** SectionHeader sender */
            sender?: (number|null);

            /** SectionHeader sequence */
            sequence?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionHeader. */
        type $Shape = rankwise.SectionHeader.$Properties;
    }

    /**
     * Properties of a FragmentHeader.
     * @deprecated Use rankwise.FragmentHeader.$Properties instead.
     */
    interface IFragmentHeader extends rankwise.FragmentHeader.$Properties {
    }

    /** Represents a FragmentHeader. */
    class FragmentHeader {

        /**
         * Constructs a new FragmentHeader.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.FragmentHeader.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** FragmentHeader round. */
        round: number;

        /** FragmentHeader index. */
        index: number;

        /** FragmentHeader members. */
        members: number;

        /** FragmentHeader reducer. */
        reducer: number;

        /** FragmentHeader valueType. */
        valueType: number;

        /** FragmentHeader length. */
        length: number;

        /** FragmentHeader contributor. */
        contributor: number;

        /**
         * Encodes the specified FragmentHeader message. Does not implicitly {@link rankwise.FragmentHeader.verify|verify} messages.
         * @param message FragmentHeader message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.FragmentHeader.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a FragmentHeader message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.FragmentHeader & rankwise.FragmentHeader.$Shape} FragmentHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.FragmentHeader & rankwise.FragmentHeader.$Shape;
    }

    namespace FragmentHeader {

        /** Properties of a FragmentHeader. */
        interface $Properties {

            /** FragmentHeader round */
            round?: (number|null);

            /** FragmentHeader index */
            index?: (number|null);

            /** FragmentHeader members */
            members?: (number|null);

            /** FragmentHeader reducer */
            reducer?: (number|null);

            /** FragmentHeader valueType */
            valueType?: (number|null);

            /** FragmentHeader length */
            length?: (number|null);

            /** FragmentHeader contributor */
            contributor?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a FragmentHeader. */
        type $Shape = rankwise.FragmentHeader.$Properties;
    }

    /**
     * Properties of a MigrationHeader.
     * @deprecated Use rankwise.MigrationHeader.$Properties instead.
     */
    interface IMigrationHeader extends rankwise.MigrationHeader.$Properties {
    }

    /** Represents a MigrationHeader. */
    class MigrationHeader {

        /**
         * Constructs a new MigrationHeader.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.MigrationHeader.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** MigrationHeader member. */
        member: number;

        /** MigrationHeader from. */
        from: number;

        /** MigrationHeader to. */
        to: number;

        /** MigrationHeader round. */
        round: number;

        /**
         * Encodes the specified MigrationHeader message. Does not implicitly {@link rankwise.MigrationHeader.verify|verify} messages.
         * @param message MigrationHeader message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.MigrationHeader.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a MigrationHeader message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.MigrationHeader & rankwise.MigrationHeader.$Shape} MigrationHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.MigrationHeader & rankwise.MigrationHeader.$Shape;
    }

    namespace MigrationHeader {

        /** Properties of a MigrationHeader. */
        interface $Properties {

            /** MigrationHeader member */
            member?: (number|null);

            /** MigrationHeader from */
            from?: (number|null);

            /** MigrationHeader to */
            to?: (number|null);

            /** MigrationHeader round */
            round?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a MigrationHeader. */
        type $Shape = rankwise.MigrationHeader.$Properties;
    }

    /**
     * Properties of a SectionSetup.
     * @deprecated Use rankwise.SectionSetup.$Properties instead.
     */
    interface ISectionSetup extends rankwise.SectionSetup.$Properties {
    }

    /** Represents a SectionSetup. */
    class SectionSetup {

        /**
         * Constructs a new SectionSetup.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionSetup.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionSetup root. */
        root: number;

        /** SectionSetup branching. */
        branching: number;

        /** SectionSetup fragmentBytes. */
        fragmentBytes: number;

        /** SectionSetup members. */
        members: number[];

        /**
         * Encodes the specified SectionSetup message. Does not implicitly {@link rankwise.SectionSetup.verify|verify} messages.
         * @param message SectionSetup message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionSetup.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionSetup message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionSetup & rankwise.SectionSetup.$Shape} SectionSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionSetup & rankwise.SectionSetup.$Shape;
    }

    namespace SectionSetup {

        /** Properties of a SectionSetup. */
        interface $Properties {

            /** SectionSetup root */
            root?: (number|null);

            /** SectionSetup branching */
            branching?: (number|null);

            /** SectionSetup fragmentBytes */
            fragmentBytes?: (number|null);

            /** SectionSetup members */
            members?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionSetup. */
        type $Shape = rankwise.SectionSetup.$Properties;
    }

    /**
     * Properties of a SectionCursors.
     * @deprecated Use rankwise.SectionCursors.$Properties instead.
     */
    interface ISectionCursors extends rankwise.SectionCursors.$Properties {
    }

    /** Represents a SectionCursors. */
    class SectionCursors {

        /**
         * Constructs a new SectionCursors.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionCursors.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionCursors senders. */
        senders: number[];

        /** SectionCursors sequences. */
        sequences: number[];

        /**
         * Encodes the specified SectionCursors message. Does not implicitly {@link rankwise.SectionCursors.verify|verify} messages.
         * @param message SectionCursors message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionCursors.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionCursors message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionCursors & rankwise.SectionCursors.$Shape} SectionCursors
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionCursors & rankwise.SectionCursors.$Shape;
    }

    namespace SectionCursors {

        /** Properties of a SectionCursors. */
        interface $Properties {

            /** SectionCursors senders */
            senders?: (number[]|null);

            /** SectionCursors sequences */
            sequences?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionCursors. */
        type $Shape = rankwise.SectionCursors.$Properties;
    }

    /**
     * Properties of a SectionHosts.
     * @deprecated Use rankwise.SectionHosts.$Properties instead.
     */
    interface ISectionHosts extends rankwise.SectionHosts.$Properties {
    }

    /** Represents a SectionHosts. */
    class SectionHosts {

        /**
         * Constructs a new SectionHosts.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionHosts.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionHosts ranks. */
        ranks: number[];

        /** SectionHosts floors. */
        floors: number[];

        /**
         * Encodes the specified SectionHosts message. Does not implicitly {@link rankwise.SectionHosts.verify|verify} messages.
         * @param message SectionHosts message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionHosts.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionHosts message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionHosts & rankwise.SectionHosts.$Shape} SectionHosts
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionHosts & rankwise.SectionHosts.$Shape;
    }

    namespace SectionHosts {

        /** Properties of a SectionHosts. */
        interface $Properties {

            /** SectionHosts ranks */
            ranks?: (number[]|null);

            /** SectionHosts floors */
            floors?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionHosts. */
        type $Shape = rankwise.SectionHosts.$Properties;
    }

    /**
     * Properties of a SectionStream.
     * @deprecated Use rankwise.SectionStream.$Properties instead.
     */
    interface ISectionStream extends rankwise.SectionStream.$Properties {
    }

    /** Represents a SectionStream. */
    class SectionStream {

        /**
         * Constructs a new SectionStream.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionStream.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionStream sender. */
        sender: number;

        /** SectionStream sent. */
        sent: number;

        /** SectionStream delivered. */
        delivered: number;

        /**
         * Encodes the specified SectionStream message. Does not implicitly {@link rankwise.SectionStream.verify|verify} messages.
         * @param message SectionStream message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionStream.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionStream message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionStream & rankwise.SectionStream.$Shape} SectionStream
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionStream & rankwise.SectionStream.$Shape;
    }

    namespace SectionStream {

        /** Properties of a SectionStream. */
        interface $Properties {

            /** SectionStream sender */
            sender?: (number|null);

            /** SectionStream sent */
            sent?: (number|null);

            /** SectionStream delivered */
            delivered?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionStream. */
        type $Shape = rankwise.SectionStream.$Properties;
    }

    /**
     * Properties of a SectionEpoch.
     * @deprecated Use rankwise.SectionEpoch.$Properties instead.
     */
    interface ISectionEpoch extends rankwise.SectionEpoch.$Properties {
    }

    /** Represents a SectionEpoch. */
    class SectionEpoch {

        /**
         * Constructs a new SectionEpoch.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionEpoch.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionEpoch epoch. */
        epoch: number;

        /** SectionEpoch root. */
        root: number;

        /** SectionEpoch hosts. */
        hosts?: (rankwise.SectionHosts.$Properties|null);

        /** SectionEpoch streams. */
        streams: rankwise.SectionStream.$Properties[];

        /** SectionEpoch finishedRounds. */
        finishedRounds: number;

        /** SectionEpoch formerRanks. */
        formerRanks: number[];

        /**
         * Encodes the specified SectionEpoch message. Does not implicitly {@link rankwise.SectionEpoch.verify|verify} messages.
         * @param message SectionEpoch message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionEpoch.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionEpoch message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionEpoch & rankwise.SectionEpoch.$Shape} SectionEpoch
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionEpoch & rankwise.SectionEpoch.$Shape;
    }

    namespace SectionEpoch {

        /** Properties of a SectionEpoch. */
        interface $Properties {

            /** SectionEpoch epoch */
            epoch?: (number|null);

            /** SectionEpoch root */
            root?: (number|null);

            /** SectionEpoch hosts */
            hosts?: (rankwise.SectionHosts.$Properties|null);

            /** SectionEpoch streams */
            streams?: (rankwise.SectionStream.$Properties[]|null);

            /** SectionEpoch finishedRounds */
            finishedRounds?: (number|null);

            /** SectionEpoch formerRanks */
            formerRanks?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionEpoch. */
        type $Shape = rankwise.SectionEpoch.$Properties;
    }

    /**
     * Properties of a SectionPoll.
     * @deprecated Use rankwise.SectionPoll.$Properties instead.
     */
    interface ISectionPoll extends rankwise.SectionPoll.$Properties {
    }

    /** Represents a SectionPoll. */
    class SectionPoll {

        /**
         * Constructs a new SectionPoll.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SectionPoll.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SectionPoll balance. */
        balance: number;

        /** SectionPoll changed. */
        changed: boolean;

        /** SectionPoll floor. */
        floor: number;

        /** SectionPoll ceiling. */
        ceiling: number;

        /** SectionPoll missing. */
        missing: number[];

        /**
         * Encodes the specified SectionPoll message. Does not implicitly {@link rankwise.SectionPoll.verify|verify} messages.
         * @param message SectionPoll message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SectionPoll.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SectionPoll message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SectionPoll & rankwise.SectionPoll.$Shape} SectionPoll
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SectionPoll & rankwise.SectionPoll.$Shape;
    }

    namespace SectionPoll {

        /** Properties of a SectionPoll. */
        interface $Properties {

            /** SectionPoll balance */
            balance?: (number|null);

            /** SectionPoll changed */
            changed?: (boolean|null);

            /** SectionPoll floor */
            floor?: (number|null);

            /** SectionPoll ceiling */
            ceiling?: (number|null);

            /** SectionPoll missing */
            missing?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SectionPoll. */
        type $Shape = rankwise.SectionPoll.$Properties;
    }

    /**
     * Properties of a GraphSetup.
     * @deprecated Use rankwise.GraphSetup.$Properties instead.
     */
    interface IGraphSetup extends rankwise.GraphSetup.$Properties {
    }

    /** Represents a GraphSetup. */
    class GraphSetup {

        /**
         * Constructs a new GraphSetup.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GraphSetup.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GraphSetup communicator. */
        communicator: number;

        /** GraphSetup lane. */
        lane: number;

        /**
         * Encodes the specified GraphSetup message. Does not implicitly {@link rankwise.GraphSetup.verify|verify} messages.
         * @param message GraphSetup message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GraphSetup.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GraphSetup message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GraphSetup & rankwise.GraphSetup.$Shape} GraphSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GraphSetup & rankwise.GraphSetup.$Shape;
    }

    namespace GraphSetup {

        /** Properties of a GraphSetup. */
        interface $Properties {

            /** GraphSetup communicator */
            communicator?: (number|null);

            /** GraphSetup lane */
            lane?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a GraphSetup. */
        type $Shape = rankwise.GraphSetup.$Properties;
    }

    /**
     * Properties of a GraphEdges.
     * @deprecated Use rankwise.GraphEdges.$Properties instead.
     */
    interface IGraphEdges extends rankwise.GraphEdges.$Properties {
    }

    /** Represents a GraphEdges. */
    class GraphEdges {

        /**
         * Constructs a new GraphEdges.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GraphEdges.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GraphEdges sources. */
        sources: number[];

        /** GraphEdges targets. */
        targets: number[];

        /**
         * Encodes the specified GraphEdges message. Does not implicitly {@link rankwise.GraphEdges.verify|verify} messages.
         * @param message GraphEdges message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GraphEdges.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GraphEdges message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GraphEdges & rankwise.GraphEdges.$Shape} GraphEdges
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GraphEdges & rankwise.GraphEdges.$Shape;
    }

    namespace GraphEdges {

        /** Properties of a GraphEdges. */
        interface $Properties {

            /** GraphEdges sources */
            sources?: (number[]|null);

            /** GraphEdges targets */
            targets?: (number[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a GraphEdges. */
        type $Shape = rankwise.GraphEdges.$Properties;
    }

    /**
     * Properties of a GroupValue.
     * @deprecated Use rankwise.GroupValue.$Properties instead.
     */
    interface IGroupValue extends rankwise.GroupValue.$Properties {
    }

    /** Represents a GroupValue. */
    class GroupValue {

        /**
         * Constructs a new GroupValue.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GroupValue.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GroupValue number. */
        number?: (number|null);

        /** GroupValue serialized. */
        serialized?: (Uint8Array|null);

        /** GroupValue kind. */
        kind?: ("number"|"serialized");

        /**
         * Encodes the specified GroupValue message. Does not implicitly {@link rankwise.GroupValue.verify|verify} messages.
         * @param message GroupValue message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GroupValue.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GroupValue message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GroupValue & rankwise.GroupValue.$Shape} GroupValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GroupValue & rankwise.GroupValue.$Shape;
    }

    namespace GroupValue {

        /** Properties of a GroupValue. */
        interface $Properties {

            /** GroupValue number */
            number?: (number|null);

            /** GroupValue serialized */
            serialized?: (Uint8Array|null);

            /** GroupValue kind */
            kind?: ("number"|"serialized");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Narrowed shape of a GroupValue. */
        type $Shape = {
          number?: number|null;
          serialized?: Uint8Array|null;
          $unknowns?: Uint8Array[];
        } & (
          ({ kind?: undefined; number?: null; serialized?: null }|{ kind?: "number"; number: number; serialized?: null }|{ kind?: "serialized"; number?: null; serialized: Uint8Array })
        );
    }

    /**
     * Properties of a GroupOrders.
     * @deprecated Use rankwise.GroupOrders.$Properties instead.
     */
    interface IGroupOrders extends rankwise.GroupOrders.$Properties {
    }

    /** Represents a GroupOrders. */
    class GroupOrders {

        /**
         * Constructs a new GroupOrders.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GroupOrders.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GroupOrders orders. */
        orders: rankwise.GroupOrder.$Properties[];

        /**
         * Encodes the specified GroupOrders message. Does not implicitly {@link rankwise.GroupOrders.verify|verify} messages.
         * @param message GroupOrders message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GroupOrders.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GroupOrders message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GroupOrders & rankwise.GroupOrders.$Shape} GroupOrders
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GroupOrders & rankwise.GroupOrders.$Shape;
    }

    namespace GroupOrders {

        /** Properties of a GroupOrders. */
        interface $Properties {

            /** GroupOrders orders */
            orders?: (rankwise.GroupOrder.$Properties[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a GroupOrders. */
        type $Shape = {
          orders?: rankwise.GroupOrder.$Shape[]|null;
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a GroupOrder.
     * @deprecated Use rankwise.GroupOrder.$Properties instead.
     */
    interface IGroupOrder extends rankwise.GroupOrder.$Properties {
    }

    /** Represents a GroupOrder. */
    class GroupOrder {

        /**
         * Constructs a new GroupOrder.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GroupOrder.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GroupOrder kind. */
        kind: rankwise.GroupOrder.Kind;

        /** GroupOrder call. */
        call: number;

        /** GroupOrder slot. */
        slot: number;

        /** GroupOrder name. */
        name: string;

        /** GroupOrder arguments. */
        arguments: rankwise.GroupValue.$Properties[];

        /** GroupOrder communicators. */
        communicators: number[];

        /** GroupOrder lanes. */
        lanes: number[];

        /** GroupOrder error. */
        error?: (Uint8Array|null);

        /**
         * Encodes the specified GroupOrder message. Does not implicitly {@link rankwise.GroupOrder.verify|verify} messages.
         * @param message GroupOrder message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GroupOrder.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GroupOrder message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GroupOrder & rankwise.GroupOrder.$Shape} GroupOrder
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GroupOrder & rankwise.GroupOrder.$Shape;
    }

    namespace GroupOrder {

        /** Properties of a GroupOrder. */
        interface $Properties {

            /** GroupOrder kind */
            kind?: (rankwise.GroupOrder.Kind|null);

            /** GroupOrder call */
            call?: (number|null);

            /** GroupOrder slot */
            slot?: (number|null);

            /** GroupOrder name */
            name?: (string|null);

            /** GroupOrder arguments */
            "arguments"?: (rankwise.GroupValue.$Properties[]|null);

            /** GroupOrder communicators */
            communicators?: (number[]|null);

            /** GroupOrder lanes */
            lanes?: (number[]|null);

            /** GroupOrder error */
            error?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a GroupOrder. */
        type $Shape = {
          kind?: rankwise.GroupOrder.Kind|null;
          call?: number|null;
          slot?: number|null;
          name?: string|null;
          "arguments"?: rankwise.GroupValue.$Shape[]|null;
          communicators?: number[]|null;
          lanes?: number[]|null;
          error?: Uint8Array|null;
          $unknowns?: Uint8Array[];
        };

        /** Kind enum. */
        enum Kind {

            /** RUN value */
            RUN = 0,

            /** CANCEL value */
            CANCEL = 1,

            /** RENEW value */
            RENEW = 2
        }
    }

    /**
     * Properties of a GroupReport.
     * @deprecated Use rankwise.GroupReport.$Properties instead.
     */
    interface IGroupReport extends rankwise.GroupReport.$Properties {
    }

    /** Represents a GroupReport. */
    class GroupReport {

        /**
         * Constructs a new GroupReport.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GroupReport.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GroupReport call. */
        call: number;

        /** GroupReport results. */
        results: rankwise.GroupValue.$Properties[];

        /** GroupReport error. */
        error?: (Uint8Array|null);

        /** GroupReport elapsedMs. */
        elapsedMs: number;

        /** GroupReport collectives. */
        collectives: number;

        /** GroupReport messageSurplus. */
        messageSurplus: number;

        /** GroupReport pending. */
        pending: number;

        /** GroupReport slot. */
        slot: number;

        /** GroupReport communicator. */
        communicator: number;

        /** GroupReport lane. */
        lane: number;

        /**
         * Encodes the specified GroupReport message. Does not implicitly {@link rankwise.GroupReport.verify|verify} messages.
         * @param message GroupReport message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GroupReport.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GroupReport message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GroupReport & rankwise.GroupReport.$Shape} GroupReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GroupReport & rankwise.GroupReport.$Shape;
    }

    namespace GroupReport {

        /** Properties of a GroupReport. */
        interface $Properties {

            /** GroupReport call */
            call?: (number|null);

            /** GroupReport results */
            results?: (rankwise.GroupValue.$Properties[]|null);

            /** GroupReport error */
            error?: (Uint8Array|null);

            /** GroupReport elapsedMs */
            elapsedMs?: (number|null);

            /** GroupReport collectives */
            collectives?: (number|null);

            /** GroupReport messageSurplus */
            messageSurplus?: (number|null);

            /** GroupReport pending */
            pending?: (number|null);

            /** GroupReport slot */
            slot?: (number|null);

            /** GroupReport communicator */
            communicator?: (number|null);

            /** GroupReport lane */
            lane?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a GroupReport. */
        type $Shape = {
          call?: number|null;
          results?: rankwise.GroupValue.$Shape[]|null;
          error?: Uint8Array|null;
          elapsedMs?: number|null;
          collectives?: number|null;
          messageSurplus?: number|null;
          pending?: number|null;
          slot?: number|null;
          communicator?: number|null;
          lane?: number|null;
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a Hello.
     * @deprecated Use rankwise.Hello.$Properties instead.
     */
    interface IHello extends rankwise.Hello.$Properties {
    }

    /** Represents a Hello. */
    class Hello {

        /**
         * Constructs a new Hello.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Hello.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Hello service. */
        service: string;

        /** Hello version. */
        version: number;

        /** Hello rank. */
        rank: number;

        /** Hello size. */
        size: number;

        /** Hello nonce. */
        nonce: Uint8Array;

        /** Hello instance. */
        instance: string;

        /** Hello target. */
        target: number;

        /**
         * Encodes the specified Hello message. Does not implicitly {@link rankwise.Hello.verify|verify} messages.
         * @param message Hello message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Hello.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Hello message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Hello & rankwise.Hello.$Shape} Hello
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Hello & rankwise.Hello.$Shape;
    }

    namespace Hello {

        /** Properties of a Hello. */
        interface $Properties {

            /** Hello service */
            service?: (string|null);

            /** Hello version */
            version?: (number|null);

            /** Hello rank */
            rank?: (number|null);

            /** Hello size */
            size?: (number|null);

            /** Hello nonce */
            nonce?: (Uint8Array|null);

            /** Hello instance */
            instance?: (string|null);

            /** Hello target */
            target?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Hello. */
        type $Shape = rankwise.Hello.$Properties;
    }

    /**
     * Properties of a Proof.
     * @deprecated Use rankwise.Proof.$Properties instead.
     */
    interface IProof extends rankwise.Proof.$Properties {
    }

    /** Represents a Proof. */
    class Proof {

        /**
         * Constructs a new Proof.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Proof.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Proof mac. */
        mac: Uint8Array;

        /**
         * Encodes the specified Proof message. Does not implicitly {@link rankwise.Proof.verify|verify} messages.
         * @param message Proof message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Proof.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a Proof message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Proof & rankwise.Proof.$Shape} Proof
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Proof & rankwise.Proof.$Shape;
    }

    namespace Proof {

        /** Properties of a Proof. */
        interface $Properties {

            /** Proof mac */
            mac?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Proof. */
        type $Shape = rankwise.Proof.$Properties;
    }

    /**
     * Properties of an Admission.
     * @deprecated Use rankwise.Admission.$Properties instead.
     */
    interface IAdmission extends rankwise.Admission.$Properties {
    }

    /** Represents an Admission. */
    class Admission {

        /**
         * Constructs a new Admission.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Admission.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Admission outcome. */
        outcome: rankwise.Admission.Outcome;

        /** Admission mac. */
        mac: Uint8Array;

        /**
         * Encodes the specified Admission message. Does not implicitly {@link rankwise.Admission.verify|verify} messages.
         * @param message Admission message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Admission.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Admission message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Admission & rankwise.Admission.$Shape} Admission
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Admission & rankwise.Admission.$Shape;
    }

    namespace Admission {

        /** Properties of an Admission. */
        interface $Properties {

            /** Admission outcome */
            outcome?: (rankwise.Admission.Outcome|null);

            /** Admission mac */
            mac?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an Admission. */
        type $Shape = rankwise.Admission.$Properties;

        /** Outcome enum. */
        enum Outcome {

            /** WRONG_TOKEN value */
            WRONG_TOKEN = 0,

            /** ACCEPTED value */
            ACCEPTED = 1,

            /** CROSSED value */
            CROSSED = 2,

            /** OTHER_VERSION value */
            OTHER_VERSION = 3,

            /** OTHER_SIZE value */
            OTHER_SIZE = 4,

            /** OTHER_TARGET value */
            OTHER_TARGET = 5,

            /** REPEATED_RANK value */
            REPEATED_RANK = 6,

            /** RANK_OUT_OF_RANGE value */
            RANK_OUT_OF_RANGE = 7
        }
    }

    /**
     * Properties of an Agreement.
     * @deprecated Use rankwise.Agreement.$Properties instead.
     */
    interface IAgreement extends rankwise.Agreement.$Properties {
    }

    /** Represents an Agreement. */
    class Agreement {

        /**
         * Constructs a new Agreement.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.Agreement.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Agreement setups. */
        setups: Uint8Array[];

        /**
         * Encodes the specified Agreement message. Does not implicitly {@link rankwise.Agreement.verify|verify} messages.
         * @param message Agreement message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.Agreement.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes an Agreement message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.Agreement & rankwise.Agreement.$Shape} Agreement
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.Agreement & rankwise.Agreement.$Shape;
    }

    namespace Agreement {

        /** Properties of an Agreement. */
        interface $Properties {

            /** Agreement setups */
            setups?: (Uint8Array[]|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an Agreement. */
        type $Shape = rankwise.Agreement.$Properties;
    }

    /**
     * Properties of a SplitSetup.
     * @deprecated Use rankwise.SplitSetup.$Properties instead.
     */
    interface ISplitSetup extends rankwise.SplitSetup.$Properties {
    }

    /** Represents a SplitSetup. */
    class SplitSetup {

        /**
         * Constructs a new SplitSetup.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.SplitSetup.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SplitSetup communicator. */
        communicator: number;

        /** SplitSetup joins. */
        joins: boolean;

        /** SplitSetup color. */
        color: number;

        /** SplitSetup key. */
        key: number;

        /** SplitSetup lane. */
        lane: number;

        /**
         * Encodes the specified SplitSetup message. Does not implicitly {@link rankwise.SplitSetup.verify|verify} messages.
         * @param message SplitSetup message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.SplitSetup.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a SplitSetup message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.SplitSetup & rankwise.SplitSetup.$Shape} SplitSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.SplitSetup & rankwise.SplitSetup.$Shape;
    }

    namespace SplitSetup {

        /** Properties of a SplitSetup. */
        interface $Properties {

            /** SplitSetup communicator */
            communicator?: (number|null);

            /** SplitSetup joins */
            joins?: (boolean|null);

            /** SplitSetup color */
            color?: (number|null);

            /** SplitSetup key */
            key?: (number|null);

            /** SplitSetup lane */
            lane?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SplitSetup. */
        type $Shape = rankwise.SplitSetup.$Properties;
    }

    /**
     * Properties of a GridSetup.
     * @deprecated Use rankwise.GridSetup.$Properties instead.
     */
    interface IGridSetup extends rankwise.GridSetup.$Properties {
    }

    /** Represents a GridSetup. */
    class GridSetup {

        /**
         * Constructs a new GridSetup.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.GridSetup.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** GridSetup communicator. */
        communicator: number;

        /** GridSetup dims. */
        dims: number[];

        /** GridSetup periods. */
        periods: boolean[];

        /** GridSetup lane. */
        lane: number;

        /**
         * Encodes the specified GridSetup message. Does not implicitly {@link rankwise.GridSetup.verify|verify} messages.
         * @param message GridSetup message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.GridSetup.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a GridSetup message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.GridSetup & rankwise.GridSetup.$Shape} GridSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.GridSetup & rankwise.GridSetup.$Shape;
    }

    namespace GridSetup {

        /** Properties of a GridSetup. */
        interface $Properties {

            /** GridSetup communicator */
            communicator?: (number|null);

            /** GridSetup dims */
            dims?: (number[]|null);

            /** GridSetup periods */
            periods?: (boolean[]|null);

            /** GridSetup lane */
            lane?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a GridSetup. */
        type $Shape = rankwise.GridSetup.$Properties;
    }

    /**
     * Properties of a HostSetup.
     * @deprecated Use rankwise.HostSetup.$Properties instead.
     */
    interface IHostSetup extends rankwise.HostSetup.$Properties {
    }

    /** Represents a HostSetup. */
    class HostSetup {

        /**
         * Constructs a new HostSetup.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.HostSetup.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** HostSetup communicator. */
        communicator: number;

        /** HostSetup lane. */
        lane: number;

        /** HostSetup domain. */
        domain: string;

        /**
         * Encodes the specified HostSetup message. Does not implicitly {@link rankwise.HostSetup.verify|verify} messages.
         * @param message HostSetup message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.HostSetup.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a HostSetup message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.HostSetup & rankwise.HostSetup.$Shape} HostSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.HostSetup & rankwise.HostSetup.$Shape;
    }

    namespace HostSetup {

        /** Properties of a HostSetup. */
        interface $Properties {

            /** HostSetup communicator */
            communicator?: (number|null);

            /** HostSetup lane */
            lane?: (number|null);

            /** HostSetup domain */
            domain?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a HostSetup. */
        type $Shape = rankwise.HostSetup.$Properties;
    }

    /**
     * Properties of a MemorySetup.
     * @deprecated Use rankwise.MemorySetup.$Properties instead.
     */
    interface IMemorySetup extends rankwise.MemorySetup.$Properties {
    }

    /** Represents a MemorySetup. */
    class MemorySetup {

        /**
         * Constructs a new MemorySetup.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.MemorySetup.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** MemorySetup domain. */
        domain: string;

        /** MemorySetup pid. */
        pid: number;

        /** MemorySetup name. */
        name: string;

        /** MemorySetup valueType. */
        valueType: number;

        /** MemorySetup length. */
        length: number;

        /**
         * Encodes the specified MemorySetup message. Does not implicitly {@link rankwise.MemorySetup.verify|verify} messages.
         * @param message MemorySetup message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.MemorySetup.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a MemorySetup message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.MemorySetup & rankwise.MemorySetup.$Shape} MemorySetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.MemorySetup & rankwise.MemorySetup.$Shape;
    }

    namespace MemorySetup {

        /** Properties of a MemorySetup. */
        interface $Properties {

            /** MemorySetup domain */
            domain?: (string|null);

            /** MemorySetup pid */
            pid?: (number|null);

            /** MemorySetup name */
            name?: (string|null);

            /** MemorySetup valueType */
            valueType?: (number|null);

            /** MemorySetup length */
            length?: (number|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a MemorySetup. */
        type $Shape = rankwise.MemorySetup.$Properties;
    }

    /**
     * Properties of a MemoryStatus.
     * @deprecated Use rankwise.MemoryStatus.$Properties instead.
     */
    interface IMemoryStatus extends rankwise.MemoryStatus.$Properties {
    }

    /** Represents a MemoryStatus. */
    class MemoryStatus {

        /**
         * Constructs a new MemoryStatus.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.MemoryStatus.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** MemoryStatus fd. */
        fd: number;

        /** MemoryStatus obstacle. */
        obstacle: string;

        /**
         * Encodes the specified MemoryStatus message. Does not implicitly {@link rankwise.MemoryStatus.verify|verify} messages.
         * @param message MemoryStatus message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.MemoryStatus.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a MemoryStatus message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.MemoryStatus & rankwise.MemoryStatus.$Shape} MemoryStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.MemoryStatus & rankwise.MemoryStatus.$Shape;
    }

    namespace MemoryStatus {

        /** Properties of a MemoryStatus. */
        interface $Properties {

            /** MemoryStatus fd */
            fd?: (number|null);

            /** MemoryStatus obstacle */
            obstacle?: (string|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a MemoryStatus. */
        type $Shape = rankwise.MemoryStatus.$Properties;
    }

    /** WindowAccess enum. */
    enum WindowAccess {

        /** WINDOW_ACCESS_PUT value */
        WINDOW_ACCESS_PUT = 0,

        /** WINDOW_ACCESS_GET value */
        WINDOW_ACCESS_GET = 1,

        /** WINDOW_ACCESS_ACCUMULATE value */
        WINDOW_ACCESS_ACCUMULATE = 2,

        /** WINDOW_ACCESS_FETCH_ADD value */
        WINDOW_ACCESS_FETCH_ADD = 3,

        /** WINDOW_ACCESS_COMPARE_EXCHANGE value */
        WINDOW_ACCESS_COMPARE_EXCHANGE = 4
    }

    /**
     * Properties of a WindowRequest.
     * @deprecated Use rankwise.WindowRequest.$Properties instead.
     */
    interface IWindowRequest extends rankwise.WindowRequest.$Properties {
    }

    /** Represents a WindowRequest. */
    class WindowRequest {

        /**
         * Constructs a new WindowRequest.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.WindowRequest.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** WindowRequest access. */
        access: rankwise.WindowAccess;

        /** WindowRequest offset. */
        offset: number;

        /** WindowRequest length. */
        length: number;

        /** WindowRequest reducer. */
        reducer: number;

        /** WindowRequest operands. */
        operands: Uint8Array;

        /**
         * Encodes the specified WindowRequest message. Does not implicitly {@link rankwise.WindowRequest.verify|verify} messages.
         * @param message WindowRequest message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.WindowRequest.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a WindowRequest message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.WindowRequest & rankwise.WindowRequest.$Shape} WindowRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.WindowRequest & rankwise.WindowRequest.$Shape;
    }

    namespace WindowRequest {

        /** Properties of a WindowRequest. */
        interface $Properties {

            /** WindowRequest access */
            access?: (rankwise.WindowAccess|null);

            /** WindowRequest offset */
            offset?: (number|null);

            /** WindowRequest length */
            length?: (number|null);

            /** WindowRequest reducer */
            reducer?: (number|null);

            /** WindowRequest operands */
            operands?: (Uint8Array|null);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a WindowRequest. */
        type $Shape = rankwise.WindowRequest.$Properties;
    }

    /**
     * Properties of a WindowMessage.
     * @deprecated Use rankwise.WindowMessage.$Properties instead.
     */
    interface IWindowMessage extends rankwise.WindowMessage.$Properties {
    }

    /** Represents a WindowMessage. */
    class WindowMessage {

        /**
         * Constructs a new WindowMessage.
         * @param [properties] Properties to set
         */
        constructor(properties?: rankwise.WindowMessage.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** WindowMessage request. */
        request?: (rankwise.WindowRequest.$Properties|null);

        /** WindowMessage reply. */
        reply?: (Uint8Array|null);

        /** WindowMessage kind. */
        kind?: ("request"|"reply");

        /**
         * Encodes the specified WindowMessage message. Does not implicitly {@link rankwise.WindowMessage.verify|verify} messages.
         * @param message WindowMessage message or plain object to encode
         * @param [writer] Writer to encode to
         * @returns Writer
         */
        static encode(message: rankwise.WindowMessage.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

        /**
         * Decodes a WindowMessage message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {rankwise.WindowMessage & rankwise.WindowMessage.$Shape} WindowMessage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): rankwise.WindowMessage & rankwise.WindowMessage.$Shape;
    }

    namespace WindowMessage {

        /** Properties of a WindowMessage. */
        interface $Properties {

            /** WindowMessage request */
            request?: (rankwise.WindowRequest.$Properties|null);

            /** WindowMessage reply */
            reply?: (Uint8Array|null);

            /** WindowMessage kind */
            kind?: ("request"|"reply");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Narrowed shape of a WindowMessage. */
        type $Shape = {
          request?: rankwise.WindowRequest.$Shape|null;
          reply?: Uint8Array|null;
          $unknowns?: Uint8Array[];
        } & (
          ({ kind?: undefined; request?: null; reply?: null }|{ kind?: "request"; request: rankwise.WindowRequest.$Shape; reply?: null }|{ kind?: "reply"; request?: null; reply: Uint8Array })
        );
    }
}

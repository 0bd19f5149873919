/*eslint-disable block-scoped-var, id-length, no-control-regex, no-magic-numbers, no-mixed-operators, no-prototype-builtins, no-redeclare, no-shadow, no-var, sort-vars, default-case, jsdoc/require-param*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["rankwise"] || ($protobuf.roots["rankwise"] = {});

export const rankwise = $root.rankwise = (() => {

    /**
     * Namespace rankwise.
     * @exports rankwise
     * @namespace
     */
    const rankwise = {};

    rankwise.Loss = (function() {

        /**
         * Properties of a Loss.
         * @typedef {Object} rankwise.Loss.$Properties
         * @property {number|null} [rank] Loss rank
         * @property {string|null} [how] Loss how
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Loss.
         * @memberof rankwise
         * @interface ILoss
         * @augments rankwise.Loss.$Properties
         * @deprecated Use rankwise.Loss.$Properties instead.
         */

        /**
         * Shape of a Loss.
         * @typedef {rankwise.Loss.$Properties} rankwise.Loss.$Shape
         */

        /**
         * Constructs a new Loss.
         * @memberof rankwise
         * @classdesc Represents a Loss.
         * @constructor
         * @param {rankwise.Loss.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Loss = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Loss rank.
         * @member {number} rank
         * @memberof rankwise.Loss
         * @instance
         */
        Loss.prototype.rank = 0;

        /**
         * Loss how.
         * @member {string} how
         * @memberof rankwise.Loss
         * @instance
         */
        Loss.prototype.how = "";

        /**
         * Encodes the specified Loss message. Does not implicitly {@link rankwise.Loss.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Loss
         * @static
         * @param {rankwise.Loss.$Properties} message Loss message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Loss.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.rank != null && $Object.hasOwnProperty.call(message, "rank") && message.rank !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.rank);
            if (message.how != null && $Object.hasOwnProperty.call(message, "how") && message.how !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.how);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Loss message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Loss
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Loss & rankwise.Loss.$Shape} Loss
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Loss.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Loss();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.rank = value;
                        else
                            delete message.rank;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.how = value;
                        else
                            delete message.how;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Loss;
    })();

    rankwise.Revocation = (function() {

        /**
         * Properties of a Revocation.
         * @typedef {Object} rankwise.Revocation.$Properties
         * @property {string|null} [communicator] Revocation communicator
         * @property {Array.<number>|null} [ranks] Revocation ranks
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Revocation.
         * @memberof rankwise
         * @interface IRevocation
         * @augments rankwise.Revocation.$Properties
         * @deprecated Use rankwise.Revocation.$Properties instead.
         */

        /**
         * Shape of a Revocation.
         * @typedef {rankwise.Revocation.$Properties} rankwise.Revocation.$Shape
         */

        /**
         * Constructs a new Revocation.
         * @memberof rankwise
         * @classdesc Represents a Revocation.
         * @constructor
         * @param {rankwise.Revocation.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Revocation = function (properties) {
            this.ranks = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Revocation communicator.
         * @member {string} communicator
         * @memberof rankwise.Revocation
         * @instance
         */
        Revocation.prototype.communicator = "";

        /**
         * Revocation ranks.
         * @member {Array.<number>} ranks
         * @memberof rankwise.Revocation
         * @instance
         */
        Revocation.prototype.ranks = $util.emptyArray;

        /**
         * Encodes the specified Revocation message. Does not implicitly {@link rankwise.Revocation.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Revocation
         * @static
         * @param {rankwise.Revocation.$Properties} message Revocation message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Revocation.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.communicator);
            if (message.ranks != null && message.ranks.length)
                writer.uint32(/* id 2, wireType 2 =*/18).uint32s(message.ranks);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Revocation message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Revocation
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Revocation & rankwise.Revocation.$Shape} Revocation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Revocation.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Revocation();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.ranks && message.ranks.length))
                                message.ranks = [];
                            reader.uint32s(message.ranks);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.ranks && message.ranks.length))
                            message.ranks = [];
                        message.ranks.push(reader.uint32());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Revocation;
    })();

    rankwise.Vote = (function() {

        /**
         * Properties of a Vote.
         * @typedef {Object} rankwise.Vote.$Properties
         * @property {number|null} [id] Vote id
         * @property {string|null} [communicator] Vote communicator
         * @property {Array.<number>|null} [members] Vote members
         * @property {string|null} [call] Vote call
         * @property {boolean|null} [flag] Vote flag
         * @property {number|null} [context] Vote context
         * @property {number|null} [lane] Vote lane
         * @property {Array.<number>|null} [suspects] Vote suspects
         * @property {Uint8Array|null} [error] Vote error
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Vote.
         * @memberof rankwise
         * @interface IVote
         * @augments rankwise.Vote.$Properties
         * @deprecated Use rankwise.Vote.$Properties instead.
         */

        /**
         * Shape of a Vote.
         * @typedef {rankwise.Vote.$Properties} rankwise.Vote.$Shape
         */

        /**
         * Constructs a new Vote.
         * @memberof rankwise
         * @classdesc Represents a Vote.
         * @constructor
         * @param {rankwise.Vote.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Vote = function (properties) {
            this.members = [];
            this.suspects = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Vote id.
         * @member {number} id
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.id = 0;

        /**
         * Vote communicator.
         * @member {string} communicator
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.communicator = "";

        /**
         * Vote members.
         * @member {Array.<number>} members
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.members = $util.emptyArray;

        /**
         * Vote call.
         * @member {string} call
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.call = "";

        /**
         * Vote flag.
         * @member {boolean} flag
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.flag = false;

        /**
         * Vote context.
         * @member {number} context
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.context = 0;

        /**
         * Vote lane.
         * @member {number} lane
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.lane = 0;

        /**
         * Vote suspects.
         * @member {Array.<number>} suspects
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.suspects = $util.emptyArray;

        /**
         * Vote error.
         * @member {Uint8Array|null|undefined} error
         * @memberof rankwise.Vote
         * @instance
         */
        Vote.prototype.error = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Vote.prototype, "_error", {
            get: $util.oneOfGetter($oneOfFields = ["error"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Vote message. Does not implicitly {@link rankwise.Vote.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Vote
         * @static
         * @param {rankwise.Vote.$Properties} message Vote message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Vote.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && !$Object.is(message.id, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.id);
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.communicator);
            if (message.members != null && message.members.length)
                writer.uint32(/* id 3, wireType 2 =*/26).uint32s(message.members);
            if (message.call != null && $Object.hasOwnProperty.call(message, "call") && message.call !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.call);
            if (message.flag != null && $Object.hasOwnProperty.call(message, "flag") && message.flag !== false)
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.flag);
            if (message.context != null && $Object.hasOwnProperty.call(message, "context") && message.context !== 0)
                writer.uint32(/* id 6, wireType 0 =*/48).uint32(message.context);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.lane);
            if (message.suspects != null && message.suspects.length)
                writer.uint32(/* id 8, wireType 2 =*/66).uint32s(message.suspects);
            if (message.error != null && $Object.hasOwnProperty.call(message, "error"))
                writer.uint32(/* id 9, wireType 2 =*/74).bytes(message.error);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Vote message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Vote
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Vote & rankwise.Vote.$Shape} Vote
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Vote.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Vote();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 3: {
                        if (wireType === 2) {
                            if (!(message.members && message.members.length))
                                message.members = [];
                            reader.uint32s(message.members);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.members && message.members.length))
                            message.members = [];
                        message.members.push(reader.uint32());
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.call = value;
                        else
                            delete message.call;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.flag = value;
                        else
                            delete message.flag;
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.context = value;
                        else
                            delete message.context;
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                case 8: {
                        if (wireType === 2) {
                            if (!(message.suspects && message.suspects.length))
                                message.suspects = [];
                            reader.uint32s(message.suspects);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.suspects && message.suspects.length))
                            message.suspects = [];
                        message.suspects.push(reader.uint32());
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.error = reader.bytes();
                        message._error = "error";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Vote;
    })();

    rankwise.Withdrawal = (function() {

        /**
         * Properties of a Withdrawal.
         * @typedef {Object} rankwise.Withdrawal.$Properties
         * @property {number|null} [id] Withdrawal id
         * @property {string|null} [communicator] Withdrawal communicator
         * @property {Uint8Array|null} [error] Withdrawal error
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Withdrawal.
         * @memberof rankwise
         * @interface IWithdrawal
         * @augments rankwise.Withdrawal.$Properties
         * @deprecated Use rankwise.Withdrawal.$Properties instead.
         */

        /**
         * Shape of a Withdrawal.
         * @typedef {rankwise.Withdrawal.$Properties} rankwise.Withdrawal.$Shape
         */

        /**
         * Constructs a new Withdrawal.
         * @memberof rankwise
         * @classdesc Represents a Withdrawal.
         * @constructor
         * @param {rankwise.Withdrawal.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Withdrawal = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Withdrawal id.
         * @member {number} id
         * @memberof rankwise.Withdrawal
         * @instance
         */
        Withdrawal.prototype.id = 0;

        /**
         * Withdrawal communicator.
         * @member {string} communicator
         * @memberof rankwise.Withdrawal
         * @instance
         */
        Withdrawal.prototype.communicator = "";

        /**
         * Withdrawal error.
         * @member {Uint8Array} error
         * @memberof rankwise.Withdrawal
         * @instance
         */
        Withdrawal.prototype.error = $util.newBuffer([]);

        /**
         * Encodes the specified Withdrawal message. Does not implicitly {@link rankwise.Withdrawal.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Withdrawal
         * @static
         * @param {rankwise.Withdrawal.$Properties} message Withdrawal message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Withdrawal.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && !$Object.is(message.id, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.id);
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.communicator);
            if (message.error != null && $Object.hasOwnProperty.call(message, "error") && message.error.length)
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.error);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Withdrawal message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Withdrawal
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Withdrawal & rankwise.Withdrawal.$Shape} Withdrawal
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Withdrawal.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Withdrawal();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.error = value;
                        else
                            delete message.error;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Withdrawal;
    })();

    rankwise.Decision = (function() {

        /**
         * Properties of a Decision.
         * @typedef {Object} rankwise.Decision.$Properties
         * @property {number|null} [id] Decision id
         * @property {boolean|null} [flag] Decision flag
         * @property {Array.<rankwise.Decision.Member.$Properties>|null} [members] Decision members
         * @property {Uint8Array|null} [error] Decision error
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Decision.
         * @memberof rankwise
         * @interface IDecision
         * @augments rankwise.Decision.$Properties
         * @deprecated Use rankwise.Decision.$Properties instead.
         */

        /**
         * Shape of a Decision.
         * @typedef {rankwise.Decision.$Properties} rankwise.Decision.$Shape
         */

        /**
         * Constructs a new Decision.
         * @memberof rankwise
         * @classdesc Represents a Decision.
         * @constructor
         * @param {rankwise.Decision.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Decision = function (properties) {
            this.members = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Decision id.
         * @member {number} id
         * @memberof rankwise.Decision
         * @instance
         */
        Decision.prototype.id = 0;

        /**
         * Decision flag.
         * @member {boolean} flag
         * @memberof rankwise.Decision
         * @instance
         */
        Decision.prototype.flag = false;

        /**
         * Decision members.
         * @member {Array.<rankwise.Decision.Member.$Properties>} members
         * @memberof rankwise.Decision
         * @instance
         */
        Decision.prototype.members = $util.emptyArray;

        /**
         * Decision error.
         * @member {Uint8Array|null|undefined} error
         * @memberof rankwise.Decision
         * @instance
         */
        Decision.prototype.error = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(Decision.prototype, "_error", {
            get: $util.oneOfGetter($oneOfFields = ["error"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Decision message. Does not implicitly {@link rankwise.Decision.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Decision
         * @static
         * @param {rankwise.Decision.$Properties} message Decision message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Decision.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.id != null && $Object.hasOwnProperty.call(message, "id") && !$Object.is(message.id, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.id);
            if (message.flag != null && $Object.hasOwnProperty.call(message, "flag") && message.flag !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.flag);
            if (message.members != null && message.members.length)
                for (let i = 0; i < message.members.length; ++i)
                    $root.rankwise.Decision.Member.encode(message.members[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.error != null && $Object.hasOwnProperty.call(message, "error"))
                writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.error);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Decision message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Decision
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Decision & rankwise.Decision.$Shape} Decision
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Decision.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Decision();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.id = value;
                        else
                            delete message.id;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.flag = value;
                        else
                            delete message.flag;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if (!(message.members && message.members.length))
                            message.members = [];
                        message.members.push($root.rankwise.Decision.Member.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.error = reader.bytes();
                        message._error = "error";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        Decision.Member = (function() {

            /**
             * Properties of a Member.
             * @typedef {Object} rankwise.Decision.Member.$Properties
             * @property {number|null} [rank] Member rank
             * @property {number|null} [context] Member context
             * @property {number|null} [lane] Member lane
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Member.
             * @memberof rankwise.Decision
             * @interface IMember
             * @augments rankwise.Decision.Member.$Properties
             * @deprecated Use rankwise.Decision.Member.$Properties instead.
             */

            /**
             * Shape of a Member.
             * @typedef {rankwise.Decision.Member.$Properties} rankwise.Decision.Member.$Shape
             */

            /**
             * Constructs a new Member.
             * @memberof rankwise.Decision
             * @classdesc Represents a Member.
             * @constructor
             * @param {rankwise.Decision.Member.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Member = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Member rank.
             * @member {number} rank
             * @memberof rankwise.Decision.Member
             * @instance
             */
            Member.prototype.rank = 0;

            /**
             * Member context.
             * @member {number} context
             * @memberof rankwise.Decision.Member
             * @instance
             */
            Member.prototype.context = 0;

            /**
             * Member lane.
             * @member {number} lane
             * @memberof rankwise.Decision.Member
             * @instance
             */
            Member.prototype.lane = 0;

            /**
             * Encodes the specified Member message. Does not implicitly {@link rankwise.Decision.Member.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Decision.Member
             * @static
             * @param {rankwise.Decision.Member.$Properties} message Member message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Member.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.rank != null && $Object.hasOwnProperty.call(message, "rank") && message.rank !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.rank);
                if (message.context != null && $Object.hasOwnProperty.call(message, "context") && message.context !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.context);
                if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.lane);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Member message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Decision.Member
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Decision.Member & rankwise.Decision.Member.$Shape} Member
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Member.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Decision.Member();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.rank = value;
                            else
                                delete message.rank;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.context = value;
                            else
                                delete message.context;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.lane = value;
                            else
                                delete message.lane;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Member;
        })();

        return Decision;
    })();

    rankwise.BoardRecord = (function() {

        /**
         * Properties of a BoardRecord.
         * @typedef {Object} rankwise.BoardRecord.$Properties
         * @property {rankwise.Slot.$Properties|null} [slot] BoardRecord slot
         * @property {rankwise.SlotEntry.$Properties|null} [entry] BoardRecord entry
         * @property {rankwise.ArrayLocation.$Properties|null} [location] BoardRecord location
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a BoardRecord.
         * @memberof rankwise
         * @interface IBoardRecord
         * @augments rankwise.BoardRecord.$Properties
         * @deprecated Use rankwise.BoardRecord.$Properties instead.
         */

        /**
         * Shape of a BoardRecord.
         * @typedef {rankwise.BoardRecord.$Properties} rankwise.BoardRecord.$Shape
         */

        /**
         * Constructs a new BoardRecord.
         * @memberof rankwise
         * @classdesc Represents a BoardRecord.
         * @constructor
         * @param {rankwise.BoardRecord.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const BoardRecord = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * BoardRecord slot.
         * @member {rankwise.Slot.$Properties|null|undefined} slot
         * @memberof rankwise.BoardRecord
         * @instance
         */
        BoardRecord.prototype.slot = null;

        /**
         * BoardRecord entry.
         * @member {rankwise.SlotEntry.$Properties|null|undefined} entry
         * @memberof rankwise.BoardRecord
         * @instance
         */
        BoardRecord.prototype.entry = null;

        /**
         * BoardRecord location.
         * @member {rankwise.ArrayLocation.$Properties|null|undefined} location
         * @memberof rankwise.BoardRecord
         * @instance
         */
        BoardRecord.prototype.location = null;

        /**
         * Encodes the specified BoardRecord message. Does not implicitly {@link rankwise.BoardRecord.verify|verify} messages.
         * @function encode
         * @memberof rankwise.BoardRecord
         * @static
         * @param {rankwise.BoardRecord.$Properties} message BoardRecord message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        BoardRecord.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.slot != null && $Object.hasOwnProperty.call(message, "slot"))
                $root.rankwise.Slot.encode(message.slot, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.entry != null && $Object.hasOwnProperty.call(message, "entry"))
                $root.rankwise.SlotEntry.encode(message.entry, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.location != null && $Object.hasOwnProperty.call(message, "location"))
                $root.rankwise.ArrayLocation.encode(message.location, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a BoardRecord message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.BoardRecord
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.BoardRecord & rankwise.BoardRecord.$Shape} BoardRecord
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        BoardRecord.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.BoardRecord();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.slot = $root.rankwise.Slot.decode(reader, reader.size(), $undefined, _depth + 1, message.slot);
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.entry = $root.rankwise.SlotEntry.decode(reader, reader.size(), $undefined, _depth + 1, message.entry);
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.location = $root.rankwise.ArrayLocation.decode(reader, reader.size(), $undefined, _depth + 1, message.location);
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return BoardRecord;
    })();

    rankwise.Slot = (function() {

        /**
         * Properties of a Slot.
         * @typedef {Object} rankwise.Slot.$Properties
         * @property {number|null} [sequence] Slot sequence
         * @property {number|null} [fingerprint] Slot fingerprint
         * @property {number|null} [count] Slot count
         * @property {number|null} [flags] Slot flags
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Slot.
         * @memberof rankwise
         * @interface ISlot
         * @augments rankwise.Slot.$Properties
         * @deprecated Use rankwise.Slot.$Properties instead.
         */

        /**
         * Shape of a Slot.
         * @typedef {rankwise.Slot.$Properties} rankwise.Slot.$Shape
         */

        /**
         * Constructs a new Slot.
         * @memberof rankwise
         * @classdesc Represents a Slot.
         * @constructor
         * @param {rankwise.Slot.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Slot = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Slot sequence.
         * @member {number} sequence
         * @memberof rankwise.Slot
         * @instance
         */
        Slot.prototype.sequence = 0;

        /**
         * Slot fingerprint.
         * @member {number} fingerprint
         * @memberof rankwise.Slot
         * @instance
         */
        Slot.prototype.fingerprint = 0;

        /**
         * Slot count.
         * @member {number} count
         * @memberof rankwise.Slot
         * @instance
         */
        Slot.prototype.count = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Slot flags.
         * @member {number} flags
         * @memberof rankwise.Slot
         * @instance
         */
        Slot.prototype.flags = 0;

        /**
         * Encodes the specified Slot message. Does not implicitly {@link rankwise.Slot.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Slot
         * @static
         * @param {rankwise.Slot.$Properties} message Slot message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Slot.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence") && message.sequence !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.sequence);
            if (message.fingerprint != null && $Object.hasOwnProperty.call(message, "fingerprint") && message.fingerprint !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.fingerprint);
            if (message.count != null && $Object.hasOwnProperty.call(message, "count") && (typeof message.count === "object" ? message.count.low || message.count.high : message.count !== 0))
                writer.uint32(/* id 3, wireType 1 =*/25).fixed64(message.count);
            if (message.flags != null && $Object.hasOwnProperty.call(message, "flags") && message.flags !== 0)
                writer.uint32(/* id 4, wireType 5 =*/37).fixed32(message.flags);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Slot message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Slot
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Slot & rankwise.Slot.$Shape} Slot
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Slot.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Slot();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.sequence = value;
                        else
                            delete message.sequence;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.fingerprint = value;
                        else
                            delete message.fingerprint;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.count = value;
                        else
                            delete message.count;
                        continue;
                    }
                case 4: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.flags = value;
                        else
                            delete message.flags;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Slot;
    })();

    /**
     * SlotFlag enum.
     * @name rankwise.SlotFlag
     * @enum {number}
     * @property {number} SLOT_FLAG_NONE=0 SLOT_FLAG_NONE value
     * @property {number} SLOT_FLAG_LONG=1 SLOT_FLAG_LONG value
     * @property {number} SLOT_FLAG_FAILED=2 SLOT_FLAG_FAILED value
     */
    rankwise.SlotFlag = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "SLOT_FLAG_NONE"] = 0;
        values[valuesById[1] = "SLOT_FLAG_LONG"] = 1;
        values[valuesById[2] = "SLOT_FLAG_FAILED"] = 2;
        return values;
    })();

    rankwise.SlotEntry = (function() {

        /**
         * Properties of a SlotEntry.
         * @typedef {Object} rankwise.SlotEntry.$Properties
         * @property {number|null} [valueType] SlotEntry valueType
         * @property {number|null} [byteLength] SlotEntry byteLength
         * @property {number|null} [offset] SlotEntry offset
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SlotEntry.
         * @memberof rankwise
         * @interface ISlotEntry
         * @augments rankwise.SlotEntry.$Properties
         * @deprecated Use rankwise.SlotEntry.$Properties instead.
         */

        /**
         * Shape of a SlotEntry.
         * @typedef {rankwise.SlotEntry.$Properties} rankwise.SlotEntry.$Shape
         */

        /**
         * Constructs a new SlotEntry.
         * @memberof rankwise
         * @classdesc Represents a SlotEntry.
         * @constructor
         * @param {rankwise.SlotEntry.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SlotEntry = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SlotEntry valueType.
         * @member {number} valueType
         * @memberof rankwise.SlotEntry
         * @instance
         */
        SlotEntry.prototype.valueType = 0;

        /**
         * SlotEntry byteLength.
         * @member {number} byteLength
         * @memberof rankwise.SlotEntry
         * @instance
         */
        SlotEntry.prototype.byteLength = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * SlotEntry offset.
         * @member {number} offset
         * @memberof rankwise.SlotEntry
         * @instance
         */
        SlotEntry.prototype.offset = 0;

        /**
         * Encodes the specified SlotEntry message. Does not implicitly {@link rankwise.SlotEntry.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SlotEntry
         * @static
         * @param {rankwise.SlotEntry.$Properties} message SlotEntry message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SlotEntry.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.valueType != null && $Object.hasOwnProperty.call(message, "valueType") && message.valueType !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.valueType);
            if (message.byteLength != null && $Object.hasOwnProperty.call(message, "byteLength") && (typeof message.byteLength === "object" ? message.byteLength.low || message.byteLength.high : message.byteLength !== 0))
                writer.uint32(/* id 2, wireType 1 =*/17).fixed64(message.byteLength);
            if (message.offset != null && $Object.hasOwnProperty.call(message, "offset") && message.offset !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).sfixed32(message.offset);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SlotEntry message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SlotEntry
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SlotEntry & rankwise.SlotEntry.$Shape} SlotEntry
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SlotEntry.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SlotEntry();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.valueType = value;
                        else
                            delete message.valueType;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.byteLength = value;
                        else
                            delete message.byteLength;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.offset = value;
                        else
                            delete message.offset;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SlotEntry;
    })();

    rankwise.ArrayLocation = (function() {

        /**
         * Properties of an ArrayLocation.
         * @typedef {Object} rankwise.ArrayLocation.$Properties
         * @property {number|null} [address] ArrayLocation address
         * @property {number|null} [arena] ArrayLocation arena
         * @property {number|null} [byteOffset] ArrayLocation byteOffset
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an ArrayLocation.
         * @memberof rankwise
         * @interface IArrayLocation
         * @augments rankwise.ArrayLocation.$Properties
         * @deprecated Use rankwise.ArrayLocation.$Properties instead.
         */

        /**
         * Shape of an ArrayLocation.
         * @typedef {rankwise.ArrayLocation.$Properties} rankwise.ArrayLocation.$Shape
         */

        /**
         * Constructs a new ArrayLocation.
         * @memberof rankwise
         * @classdesc Represents an ArrayLocation.
         * @constructor
         * @param {rankwise.ArrayLocation.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ArrayLocation = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ArrayLocation address.
         * @member {number} address
         * @memberof rankwise.ArrayLocation
         * @instance
         */
        ArrayLocation.prototype.address = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * ArrayLocation arena.
         * @member {number} arena
         * @memberof rankwise.ArrayLocation
         * @instance
         */
        ArrayLocation.prototype.arena = 0;

        /**
         * ArrayLocation byteOffset.
         * @member {number} byteOffset
         * @memberof rankwise.ArrayLocation
         * @instance
         */
        ArrayLocation.prototype.byteOffset = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified ArrayLocation message. Does not implicitly {@link rankwise.ArrayLocation.verify|verify} messages.
         * @function encode
         * @memberof rankwise.ArrayLocation
         * @static
         * @param {rankwise.ArrayLocation.$Properties} message ArrayLocation message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ArrayLocation.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.address != null && $Object.hasOwnProperty.call(message, "address") && (typeof message.address === "object" ? message.address.low || message.address.high : message.address !== 0))
                writer.uint32(/* id 1, wireType 1 =*/9).fixed64(message.address);
            if (message.arena != null && $Object.hasOwnProperty.call(message, "arena") && message.arena !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.arena);
            if (message.byteOffset != null && $Object.hasOwnProperty.call(message, "byteOffset") && (typeof message.byteOffset === "object" ? message.byteOffset.low || message.byteOffset.high : message.byteOffset !== 0))
                writer.uint32(/* id 3, wireType 1 =*/25).fixed64(message.byteOffset);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an ArrayLocation message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.ArrayLocation
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.ArrayLocation & rankwise.ArrayLocation.$Shape} ArrayLocation
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ArrayLocation.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.ArrayLocation();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.address = value;
                        else
                            delete message.address;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.arena = value;
                        else
                            delete message.arena;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.byteOffset = value;
                        else
                            delete message.byteOffset;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ArrayLocation;
    })();

    /**
     * BroadcastRoute enum.
     * @name rankwise.BroadcastRoute
     * @enum {number}
     * @property {number} BROADCAST_ROUTE_OTHER=0 BROADCAST_ROUTE_OTHER value
     * @property {number} BROADCAST_ROUTE_LINEAR=1 BROADCAST_ROUTE_LINEAR value
     * @property {number} BROADCAST_ROUTE_TREE=2 BROADCAST_ROUTE_TREE value
     * @property {number} BROADCAST_ROUTE_HYPERCUBE=3 BROADCAST_ROUTE_HYPERCUBE value
     * @property {number} BROADCAST_ROUTE_SHORT=4 BROADCAST_ROUTE_SHORT value
     * @property {number} BROADCAST_ROUTE_STAR=5 BROADCAST_ROUTE_STAR value
     * @property {number} BROADCAST_ROUTE_HOST_TREE=6 BROADCAST_ROUTE_HOST_TREE value
     * @property {number} BROADCAST_ROUTE_HOST_CHAIN=7 BROADCAST_ROUTE_HOST_CHAIN value
     */
    rankwise.BroadcastRoute = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "BROADCAST_ROUTE_OTHER"] = 0;
        values[valuesById[1] = "BROADCAST_ROUTE_LINEAR"] = 1;
        values[valuesById[2] = "BROADCAST_ROUTE_TREE"] = 2;
        values[valuesById[3] = "BROADCAST_ROUTE_HYPERCUBE"] = 3;
        values[valuesById[4] = "BROADCAST_ROUTE_SHORT"] = 4;
        values[valuesById[5] = "BROADCAST_ROUTE_STAR"] = 5;
        values[valuesById[6] = "BROADCAST_ROUTE_HOST_TREE"] = 6;
        values[valuesById[7] = "BROADCAST_ROUTE_HOST_CHAIN"] = 7;
        return values;
    })();

    rankwise.ChunkHeader = (function() {

        /**
         * Properties of a ChunkHeader.
         * @typedef {Object} rankwise.ChunkHeader.$Properties
         * @property {number|null} [root] ChunkHeader root
         * @property {number|null} [sequence] ChunkHeader sequence
         * @property {number|null} [chunkBytes] ChunkHeader chunkBytes
         * @property {number|null} [chunkNumber] ChunkHeader chunkNumber
         * @property {number|null} [messageBytes] ChunkHeader messageBytes
         * @property {number|null} [source] ChunkHeader source
         * @property {number|null} [route] ChunkHeader route
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ChunkHeader.
         * @memberof rankwise
         * @interface IChunkHeader
         * @augments rankwise.ChunkHeader.$Properties
         * @deprecated Use rankwise.ChunkHeader.$Properties instead.
         */

        /**
         * Shape of a ChunkHeader.
         * @typedef {rankwise.ChunkHeader.$Properties} rankwise.ChunkHeader.$Shape
         */

        /**
         * Constructs a new ChunkHeader.
         * @memberof rankwise
         * @classdesc Represents a ChunkHeader.
         * @constructor
         * @param {rankwise.ChunkHeader.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ChunkHeader = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ChunkHeader root.
         * @member {number} root
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.root = 0;

        /**
         * ChunkHeader sequence.
         * @member {number} sequence
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.sequence = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * ChunkHeader chunkBytes.
         * @member {number} chunkBytes
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.chunkBytes = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * ChunkHeader chunkNumber.
         * @member {number} chunkNumber
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.chunkNumber = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * ChunkHeader messageBytes.
         * @member {number} messageBytes
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.messageBytes = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * ChunkHeader source.
         * @member {number} source
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.source = 0;

        /**
         * ChunkHeader route.
         * @member {number} route
         * @memberof rankwise.ChunkHeader
         * @instance
         */
        ChunkHeader.prototype.route = 0;

        /**
         * Encodes the specified ChunkHeader message. Does not implicitly {@link rankwise.ChunkHeader.verify|verify} messages.
         * @function encode
         * @memberof rankwise.ChunkHeader
         * @static
         * @param {rankwise.ChunkHeader.$Properties} message ChunkHeader message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ChunkHeader.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.root != null && $Object.hasOwnProperty.call(message, "root") && message.root !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.root);
            if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence") && (typeof message.sequence === "object" ? message.sequence.low || message.sequence.high : message.sequence !== 0))
                writer.uint32(/* id 2, wireType 1 =*/17).fixed64(message.sequence);
            if (message.chunkBytes != null && $Object.hasOwnProperty.call(message, "chunkBytes") && (typeof message.chunkBytes === "object" ? message.chunkBytes.low || message.chunkBytes.high : message.chunkBytes !== 0))
                writer.uint32(/* id 3, wireType 1 =*/25).fixed64(message.chunkBytes);
            if (message.chunkNumber != null && $Object.hasOwnProperty.call(message, "chunkNumber") && (typeof message.chunkNumber === "object" ? message.chunkNumber.low || message.chunkNumber.high : message.chunkNumber !== 0))
                writer.uint32(/* id 4, wireType 1 =*/33).fixed64(message.chunkNumber);
            if (message.messageBytes != null && $Object.hasOwnProperty.call(message, "messageBytes") && (typeof message.messageBytes === "object" ? message.messageBytes.low || message.messageBytes.high : message.messageBytes !== 0))
                writer.uint32(/* id 5, wireType 1 =*/41).fixed64(message.messageBytes);
            if (message.source != null && $Object.hasOwnProperty.call(message, "source") && message.source !== 0)
                writer.uint32(/* id 6, wireType 5 =*/53).fixed32(message.source);
            if (message.route != null && $Object.hasOwnProperty.call(message, "route") && message.route !== 0)
                writer.uint32(/* id 7, wireType 5 =*/61).fixed32(message.route);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ChunkHeader message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.ChunkHeader
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.ChunkHeader & rankwise.ChunkHeader.$Shape} ChunkHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ChunkHeader.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.ChunkHeader();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.root = value;
                        else
                            delete message.root;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.sequence = value;
                        else
                            delete message.sequence;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.chunkBytes = value;
                        else
                            delete message.chunkBytes;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.chunkNumber = value;
                        else
                            delete message.chunkNumber;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.messageBytes = value;
                        else
                            delete message.messageBytes;
                        continue;
                    }
                case 6: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.source = value;
                        else
                            delete message.source;
                        continue;
                    }
                case 7: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.route = value;
                        else
                            delete message.route;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ChunkHeader;
    })();

    rankwise.BroadcasterNotice = (function() {

        /**
         * Properties of a BroadcasterNotice.
         * @typedef {Object} rankwise.BroadcasterNotice.$Properties
         * @property {number|null} [deliveredBytes] BroadcasterNotice deliveredBytes
         * @property {number|null} [published] BroadcasterNotice published
         * @property {number|null} [total] BroadcasterNotice total
         * @property {boolean|null} [drained] BroadcasterNotice drained
         * @property {boolean|null} [closed] BroadcasterNotice closed
         * @property {number|null} [excusedBytes] BroadcasterNotice excusedBytes
         * @property {"deliveredBytes"|"published"|"total"|"drained"|"closed"|"excusedBytes"} [news] BroadcasterNotice news
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a BroadcasterNotice.
         * @memberof rankwise
         * @interface IBroadcasterNotice
         * @augments rankwise.BroadcasterNotice.$Properties
         * @deprecated Use rankwise.BroadcasterNotice.$Properties instead.
         */

        /**
         * Narrowed shape of a BroadcasterNotice.
         * @typedef {{
         *   deliveredBytes?: number|null;
         *   published?: number|null;
         *   total?: number|null;
         *   drained?: boolean|null;
         *   closed?: boolean|null;
         *   excusedBytes?: number|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ news?: undefined; deliveredBytes?: null; published?: null; total?: null; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "deliveredBytes"; deliveredBytes: number; published?: null; total?: null; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "published"; deliveredBytes?: null; published: number; total?: null; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "total"; deliveredBytes?: null; published?: null; total: number; drained?: null; closed?: null; excusedBytes?: null }|{ news?: "drained"; deliveredBytes?: null; published?: null; total?: null; drained: boolean; closed?: null; excusedBytes?: null }|{ news?: "closed"; deliveredBytes?: null; published?: null; total?: null; drained?: null; closed: boolean; excusedBytes?: null }|{ news?: "excusedBytes"; deliveredBytes?: null; published?: null; total?: null; drained?: null; closed?: null; excusedBytes: number })
         * )} rankwise.BroadcasterNotice.$Shape
         */

        /**
         * Constructs a new BroadcasterNotice.
         * @memberof rankwise
         * @classdesc Represents a BroadcasterNotice.
         * @constructor
         * @param {rankwise.BroadcasterNotice.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const BroadcasterNotice = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * BroadcasterNotice deliveredBytes.
         * @member {number|null|undefined} deliveredBytes
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        BroadcasterNotice.prototype.deliveredBytes = null;

        /**
         * BroadcasterNotice published.
         * @member {number|null|undefined} published
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        BroadcasterNotice.prototype.published = null;

        /**
         * BroadcasterNotice total.
         * @member {number|null|undefined} total
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        BroadcasterNotice.prototype.total = null;

        /**
         * BroadcasterNotice drained.
         * @member {boolean|null|undefined} drained
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        BroadcasterNotice.prototype.drained = null;

        /**
         * BroadcasterNotice closed.
         * @member {boolean|null|undefined} closed
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        BroadcasterNotice.prototype.closed = null;

        /**
         * BroadcasterNotice excusedBytes.
         * @member {number|null|undefined} excusedBytes
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        BroadcasterNotice.prototype.excusedBytes = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * BroadcasterNotice news.
         * @member {"deliveredBytes"|"published"|"total"|"drained"|"closed"|"excusedBytes"|undefined} news
         * @memberof rankwise.BroadcasterNotice
         * @instance
         */
        $Object.defineProperty(BroadcasterNotice.prototype, "news", {
            get: $util.oneOfGetter($oneOfFields = ["deliveredBytes", "published", "total", "drained", "closed", "excusedBytes"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified BroadcasterNotice message. Does not implicitly {@link rankwise.BroadcasterNotice.verify|verify} messages.
         * @function encode
         * @memberof rankwise.BroadcasterNotice
         * @static
         * @param {rankwise.BroadcasterNotice.$Properties} message BroadcasterNotice message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        BroadcasterNotice.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.deliveredBytes != null && $Object.hasOwnProperty.call(message, "deliveredBytes"))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.deliveredBytes);
            if (message.published != null && $Object.hasOwnProperty.call(message, "published"))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.published);
            if (message.total != null && $Object.hasOwnProperty.call(message, "total"))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.total);
            if (message.drained != null && $Object.hasOwnProperty.call(message, "drained"))
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.drained);
            if (message.closed != null && $Object.hasOwnProperty.call(message, "closed"))
                writer.uint32(/* id 5, wireType 0 =*/40).bool(message.closed);
            if (message.excusedBytes != null && $Object.hasOwnProperty.call(message, "excusedBytes"))
                writer.uint32(/* id 6, wireType 1 =*/49).double(message.excusedBytes);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a BroadcasterNotice message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.BroadcasterNotice
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.BroadcasterNotice & rankwise.BroadcasterNotice.$Shape} BroadcasterNotice
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        BroadcasterNotice.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.BroadcasterNotice();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        message.deliveredBytes = reader.double();
                        message.news = "deliveredBytes";
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        message.published = reader.double();
                        message.news = "published";
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        message.total = reader.double();
                        message.news = "total";
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        message.drained = reader.bool();
                        message.news = "drained";
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        message.closed = reader.bool();
                        message.news = "closed";
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        message.excusedBytes = reader.double();
                        message.news = "excusedBytes";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return BroadcasterNotice;
    })();

    rankwise.ChannelHeader = (function() {

        /**
         * Properties of a ChannelHeader.
         * @typedef {Object} rankwise.ChannelHeader.$Properties
         * @property {number|null} [fin] ChannelHeader fin
         * @property {number|null} [wordCount] ChannelHeader wordCount
         * @property {number|null} [word0] ChannelHeader word0
         * @property {number|null} [word1] ChannelHeader word1
         * @property {number|null} [word2] ChannelHeader word2
         * @property {number|null} [word3] ChannelHeader word3
         * @property {number|null} [word4] ChannelHeader word4
         * @property {number|null} [word5] ChannelHeader word5
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ChannelHeader.
         * @memberof rankwise
         * @interface IChannelHeader
         * @augments rankwise.ChannelHeader.$Properties
         * @deprecated Use rankwise.ChannelHeader.$Properties instead.
         */

        /**
         * Shape of a ChannelHeader.
         * @typedef {rankwise.ChannelHeader.$Properties} rankwise.ChannelHeader.$Shape
         */

        /**
         * Constructs a new ChannelHeader.
         * @memberof rankwise
         * @classdesc Represents a ChannelHeader.
         * @constructor
         * @param {rankwise.ChannelHeader.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ChannelHeader = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ChannelHeader fin.
         * @member {number} fin
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.fin = 0;

        /**
         * ChannelHeader wordCount.
         * @member {number} wordCount
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.wordCount = 0;

        /**
         * ChannelHeader word0.
         * @member {number} word0
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.word0 = 0;

        /**
         * ChannelHeader word1.
         * @member {number} word1
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.word1 = 0;

        /**
         * ChannelHeader word2.
         * @member {number} word2
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.word2 = 0;

        /**
         * ChannelHeader word3.
         * @member {number} word3
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.word3 = 0;

        /**
         * ChannelHeader word4.
         * @member {number} word4
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.word4 = 0;

        /**
         * ChannelHeader word5.
         * @member {number} word5
         * @memberof rankwise.ChannelHeader
         * @instance
         */
        ChannelHeader.prototype.word5 = 0;

        /**
         * Encodes the specified ChannelHeader message. Does not implicitly {@link rankwise.ChannelHeader.verify|verify} messages.
         * @function encode
         * @memberof rankwise.ChannelHeader
         * @static
         * @param {rankwise.ChannelHeader.$Properties} message ChannelHeader message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ChannelHeader.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.fin != null && $Object.hasOwnProperty.call(message, "fin") && message.fin !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.fin);
            if (message.wordCount != null && $Object.hasOwnProperty.call(message, "wordCount") && message.wordCount !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.wordCount);
            if (message.word0 != null && $Object.hasOwnProperty.call(message, "word0") && message.word0 !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).sfixed32(message.word0);
            if (message.word1 != null && $Object.hasOwnProperty.call(message, "word1") && message.word1 !== 0)
                writer.uint32(/* id 4, wireType 5 =*/37).sfixed32(message.word1);
            if (message.word2 != null && $Object.hasOwnProperty.call(message, "word2") && message.word2 !== 0)
                writer.uint32(/* id 5, wireType 5 =*/45).sfixed32(message.word2);
            if (message.word3 != null && $Object.hasOwnProperty.call(message, "word3") && message.word3 !== 0)
                writer.uint32(/* id 6, wireType 5 =*/53).sfixed32(message.word3);
            if (message.word4 != null && $Object.hasOwnProperty.call(message, "word4") && message.word4 !== 0)
                writer.uint32(/* id 7, wireType 5 =*/61).sfixed32(message.word4);
            if (message.word5 != null && $Object.hasOwnProperty.call(message, "word5") && message.word5 !== 0)
                writer.uint32(/* id 8, wireType 5 =*/69).sfixed32(message.word5);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a ChannelHeader message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.ChannelHeader
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.ChannelHeader & rankwise.ChannelHeader.$Shape} ChannelHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ChannelHeader.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.ChannelHeader();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.fin = value;
                        else
                            delete message.fin;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.wordCount = value;
                        else
                            delete message.wordCount;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.word0 = value;
                        else
                            delete message.word0;
                        continue;
                    }
                case 4: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.word1 = value;
                        else
                            delete message.word1;
                        continue;
                    }
                case 5: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.word2 = value;
                        else
                            delete message.word2;
                        continue;
                    }
                case 6: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.word3 = value;
                        else
                            delete message.word3;
                        continue;
                    }
                case 7: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.word4 = value;
                        else
                            delete message.word4;
                        continue;
                    }
                case 8: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.word5 = value;
                        else
                            delete message.word5;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ChannelHeader;
    })();

    rankwise.Parcel = (function() {

        /**
         * Properties of a Parcel.
         * @typedef {Object} rankwise.Parcel.$Properties
         * @property {number|null} [valueType] Parcel valueType
         * @property {number|null} [byteLength] Parcel byteLength
         * @property {Uint8Array|null} [payload] Parcel payload
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Parcel.
         * @memberof rankwise
         * @interface IParcel
         * @augments rankwise.Parcel.$Properties
         * @deprecated Use rankwise.Parcel.$Properties instead.
         */

        /**
         * Shape of a Parcel.
         * @typedef {rankwise.Parcel.$Properties} rankwise.Parcel.$Shape
         */

        /**
         * Constructs a new Parcel.
         * @memberof rankwise
         * @classdesc Represents a Parcel.
         * @constructor
         * @param {rankwise.Parcel.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Parcel = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Parcel valueType.
         * @member {number} valueType
         * @memberof rankwise.Parcel
         * @instance
         */
        Parcel.prototype.valueType = 0;

        /**
         * Parcel byteLength.
         * @member {number} byteLength
         * @memberof rankwise.Parcel
         * @instance
         */
        Parcel.prototype.byteLength = 0;

        /**
         * Parcel payload.
         * @member {Uint8Array} payload
         * @memberof rankwise.Parcel
         * @instance
         */
        Parcel.prototype.payload = $util.newBuffer([]);

        /**
         * Encodes the specified Parcel message. Does not implicitly {@link rankwise.Parcel.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Parcel
         * @static
         * @param {rankwise.Parcel.$Properties} message Parcel message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Parcel.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.valueType != null && $Object.hasOwnProperty.call(message, "valueType") && message.valueType !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.valueType);
            if (message.byteLength != null && $Object.hasOwnProperty.call(message, "byteLength") && !$Object.is(message.byteLength, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.byteLength);
            if (message.payload != null && $Object.hasOwnProperty.call(message, "payload") && message.payload.length)
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.payload);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Parcel message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Parcel
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Parcel & rankwise.Parcel.$Shape} Parcel
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Parcel.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Parcel();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.valueType = value;
                        else
                            delete message.valueType;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.byteLength = value;
                        else
                            delete message.byteLength;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.payload = value;
                        else
                            delete message.payload;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Parcel;
    })();

    rankwise.Bundle = (function() {

        /**
         * Properties of a Bundle.
         * @typedef {Object} rankwise.Bundle.$Properties
         * @property {Array.<rankwise.Parcel.$Properties>|null} [parcels] Bundle parcels
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Bundle.
         * @memberof rankwise
         * @interface IBundle
         * @augments rankwise.Bundle.$Properties
         * @deprecated Use rankwise.Bundle.$Properties instead.
         */

        /**
         * Shape of a Bundle.
         * @typedef {rankwise.Bundle.$Properties} rankwise.Bundle.$Shape
         */

        /**
         * Constructs a new Bundle.
         * @memberof rankwise
         * @classdesc Represents a Bundle.
         * @constructor
         * @param {rankwise.Bundle.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Bundle = function (properties) {
            this.parcels = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Bundle parcels.
         * @member {Array.<rankwise.Parcel.$Properties>} parcels
         * @memberof rankwise.Bundle
         * @instance
         */
        Bundle.prototype.parcels = $util.emptyArray;

        /**
         * Encodes the specified Bundle message. Does not implicitly {@link rankwise.Bundle.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Bundle
         * @static
         * @param {rankwise.Bundle.$Properties} message Bundle message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Bundle.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.parcels != null && message.parcels.length)
                for (let i = 0; i < message.parcels.length; ++i)
                    $root.rankwise.Parcel.encode(message.parcels[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Bundle message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Bundle
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Bundle & rankwise.Bundle.$Shape} Bundle
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Bundle.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Bundle();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.parcels && message.parcels.length))
                            message.parcels = [];
                        message.parcels.push($root.rankwise.Parcel.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Bundle;
    })();

    rankwise.Control = (function() {

        /**
         * Properties of a Control.
         * @typedef {Object} rankwise.Control.$Properties
         * @property {rankwise.Control.Empty.$Properties|null} [heartbeat] Control heartbeat
         * @property {rankwise.Control.Welcome.$Properties|null} [welcome] Control welcome
         * @property {rankwise.Control.Card.$Properties|null} [card] Control card
         * @property {rankwise.Control.Cards.$Properties|null} [cards] Control cards
         * @property {rankwise.Control.Load.$Properties|null} [load] Control load
         * @property {rankwise.Control.Call.$Properties|null} [call] Control call
         * @property {rankwise.Control.Probe.$Properties|null} [probe] Control probe
         * @property {rankwise.Control.Interrupt.$Properties|null} [interrupt] Control interrupt
         * @property {rankwise.Control.Empty.$Properties|null} [restart] Control restart
         * @property {rankwise.Control.Empty.$Properties|null} [finish] Control finish
         * @property {rankwise.Control.Interrupt.$Properties|null} [stop] Control stop
         * @property {rankwise.Control.Empty.$Properties|null} [ready] Control ready
         * @property {rankwise.Control.Returned.$Properties|null} [returned] Control returned
         * @property {rankwise.Control.Failed.$Properties|null} [failed] Control failed
         * @property {rankwise.Control.StatusReport.$Properties|null} [status] Control status
         * @property {rankwise.Control.Trace.$Properties|null} [trace] Control trace
         * @property {rankwise.Control.ExitCode.$Properties|null} [exitCode] Control exitCode
         * @property {rankwise.Control.Signalled.$Properties|null} [signalled] Control signalled
         * @property {rankwise.Control.Wake.$Properties|null} [wake] Control wake
         * @property {rankwise.Control.Empty.$Properties|null} [leaving] Control leaving
         * @property {rankwise.Control.Dismissal.$Properties|null} [dismissal] Control dismissal
         * @property {rankwise.Control.Encoded.$Properties|null} [groupOrders] Control groupOrders
         * @property {rankwise.Control.Encoded.$Properties|null} [groupReport] Control groupReport
         * @property {rankwise.Loss.$Properties|null} [loss] Control loss
         * @property {rankwise.Vote.$Properties|null} [vote] Control vote
         * @property {rankwise.Withdrawal.$Properties|null} [withdrawal] Control withdrawal
         * @property {rankwise.Decision.$Properties|null} [decision] Control decision
         * @property {rankwise.Revocation.$Properties|null} [revocation] Control revocation
         * @property {"heartbeat"|"welcome"|"card"|"cards"|"load"|"call"|"probe"|"interrupt"|"restart"|"finish"|"stop"|"ready"|"returned"|"failed"|"status"|"trace"|"exitCode"|"signalled"|"wake"|"leaving"|"dismissal"|"groupOrders"|"groupReport"|"loss"|"vote"|"withdrawal"|"decision"|"revocation"} [kind] Control kind
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Control.
         * @memberof rankwise
         * @interface IControl
         * @augments rankwise.Control.$Properties
         * @deprecated Use rankwise.Control.$Properties instead.
         */

        /**
         * Narrowed shape of a Control.
         * @typedef {{
         *   heartbeat?: rankwise.Control.Empty.$Shape|null;
         *   welcome?: rankwise.Control.Welcome.$Shape|null;
         *   card?: rankwise.Control.Card.$Shape|null;
         *   cards?: rankwise.Control.Cards.$Shape|null;
         *   load?: rankwise.Control.Load.$Shape|null;
         *   call?: rankwise.Control.Call.$Shape|null;
         *   probe?: rankwise.Control.Probe.$Shape|null;
         *   interrupt?: rankwise.Control.Interrupt.$Shape|null;
         *   restart?: rankwise.Control.Empty.$Shape|null;
         *   finish?: rankwise.Control.Empty.$Shape|null;
         *   stop?: rankwise.Control.Interrupt.$Shape|null;
         *   ready?: rankwise.Control.Empty.$Shape|null;
         *   returned?: rankwise.Control.Returned.$Shape|null;
         *   failed?: rankwise.Control.Failed.$Shape|null;
         *   status?: rankwise.Control.StatusReport.$Shape|null;
         *   trace?: rankwise.Control.Trace.$Shape|null;
         *   exitCode?: rankwise.Control.ExitCode.$Shape|null;
         *   signalled?: rankwise.Control.Signalled.$Shape|null;
         *   wake?: rankwise.Control.Wake.$Shape|null;
         *   leaving?: rankwise.Control.Empty.$Shape|null;
         *   dismissal?: rankwise.Control.Dismissal.$Shape|null;
         *   groupOrders?: rankwise.Control.Encoded.$Shape|null;
         *   groupReport?: rankwise.Control.Encoded.$Shape|null;
         *   loss?: rankwise.Loss.$Shape|null;
         *   vote?: rankwise.Vote.$Shape|null;
         *   withdrawal?: rankwise.Withdrawal.$Shape|null;
         *   decision?: rankwise.Decision.$Shape|null;
         *   revocation?: rankwise.Revocation.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ kind?: undefined; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "heartbeat"; heartbeat: rankwise.Control.Empty.$Shape; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "welcome"; heartbeat?: null; welcome: rankwise.Control.Welcome.$Shape; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "card"; heartbeat?: null; welcome?: null; card: rankwise.Control.Card.$Shape; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "cards"; heartbeat?: null; welcome?: null; card?: null; cards: rankwise.Control.Cards.$Shape; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "load"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load: rankwise.Control.Load.$Shape; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "call"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call: rankwise.Control.Call.$Shape; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "probe"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe: rankwise.Control.Probe.$Shape; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "interrupt"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt: rankwise.Control.Interrupt.$Shape; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "restart"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart: rankwise.Control.Empty.$Shape; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "finish"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish: rankwise.Control.Empty.$Shape; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "stop"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop: rankwise.Control.Interrupt.$Shape; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "ready"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready: rankwise.Control.Empty.$Shape; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "returned"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned: rankwise.Control.Returned.$Shape; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "failed"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed: rankwise.Control.Failed.$Shape; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "status"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status: rankwise.Control.StatusReport.$Shape; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "trace"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace: rankwise.Control.Trace.$Shape; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "exitCode"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode: rankwise.Control.ExitCode.$Shape; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "signalled"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled: rankwise.Control.Signalled.$Shape; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "wake"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake: rankwise.Control.Wake.$Shape; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "leaving"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving: rankwise.Control.Empty.$Shape; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "dismissal"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal: rankwise.Control.Dismissal.$Shape; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "groupOrders"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders: rankwise.Control.Encoded.$Shape; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "groupReport"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport: rankwise.Control.Encoded.$Shape; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "loss"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss: rankwise.Loss.$Shape; vote?: null; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "vote"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote: rankwise.Vote.$Shape; withdrawal?: null; decision?: null; revocation?: null }|{ kind?: "withdrawal"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal: rankwise.Withdrawal.$Shape; decision?: null; revocation?: null }|{ kind?: "decision"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision: rankwise.Decision.$Shape; revocation?: null }|{ kind?: "revocation"; heartbeat?: null; welcome?: null; card?: null; cards?: null; load?: null; call?: null; probe?: null; interrupt?: null; restart?: null; finish?: null; stop?: null; ready?: null; returned?: null; failed?: null; status?: null; trace?: null; exitCode?: null; signalled?: null; wake?: null; leaving?: null; dismissal?: null; groupOrders?: null; groupReport?: null; loss?: null; vote?: null; withdrawal?: null; decision?: null; revocation: rankwise.Revocation.$Shape })
         * )} rankwise.Control.$Shape
         */

        /**
         * Constructs a new Control.
         * @memberof rankwise
         * @classdesc Represents a Control.
         * @constructor
         * @param {rankwise.Control.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Control = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Control heartbeat.
         * @member {rankwise.Control.Empty.$Properties|null|undefined} heartbeat
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.heartbeat = null;

        /**
         * Control welcome.
         * @member {rankwise.Control.Welcome.$Properties|null|undefined} welcome
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.welcome = null;

        /**
         * Control card.
         * @member {rankwise.Control.Card.$Properties|null|undefined} card
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.card = null;

        /**
         * Control cards.
         * @member {rankwise.Control.Cards.$Properties|null|undefined} cards
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.cards = null;

        /**
         * Control load.
         * @member {rankwise.Control.Load.$Properties|null|undefined} load
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.load = null;

        /**
         * Control call.
         * @member {rankwise.Control.Call.$Properties|null|undefined} call
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.call = null;

        /**
         * Control probe.
         * @member {rankwise.Control.Probe.$Properties|null|undefined} probe
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.probe = null;

        /**
         * Control interrupt.
         * @member {rankwise.Control.Interrupt.$Properties|null|undefined} interrupt
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.interrupt = null;

        /**
         * Control restart.
         * @member {rankwise.Control.Empty.$Properties|null|undefined} restart
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.restart = null;

        /**
         * Control finish.
         * @member {rankwise.Control.Empty.$Properties|null|undefined} finish
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.finish = null;

        /**
         * Control stop.
         * @member {rankwise.Control.Interrupt.$Properties|null|undefined} stop
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.stop = null;

        /**
         * Control ready.
         * @member {rankwise.Control.Empty.$Properties|null|undefined} ready
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.ready = null;

        /**
         * Control returned.
         * @member {rankwise.Control.Returned.$Properties|null|undefined} returned
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.returned = null;

        /**
         * Control failed.
         * @member {rankwise.Control.Failed.$Properties|null|undefined} failed
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.failed = null;

        /**
         * Control status.
         * @member {rankwise.Control.StatusReport.$Properties|null|undefined} status
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.status = null;

        /**
         * Control trace.
         * @member {rankwise.Control.Trace.$Properties|null|undefined} trace
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.trace = null;

        /**
         * Control exitCode.
         * @member {rankwise.Control.ExitCode.$Properties|null|undefined} exitCode
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.exitCode = null;

        /**
         * Control signalled.
         * @member {rankwise.Control.Signalled.$Properties|null|undefined} signalled
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.signalled = null;

        /**
         * Control wake.
         * @member {rankwise.Control.Wake.$Properties|null|undefined} wake
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.wake = null;

        /**
         * Control leaving.
         * @member {rankwise.Control.Empty.$Properties|null|undefined} leaving
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.leaving = null;

        /**
         * Control dismissal.
         * @member {rankwise.Control.Dismissal.$Properties|null|undefined} dismissal
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.dismissal = null;

        /**
         * Control groupOrders.
         * @member {rankwise.Control.Encoded.$Properties|null|undefined} groupOrders
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.groupOrders = null;

        /**
         * Control groupReport.
         * @member {rankwise.Control.Encoded.$Properties|null|undefined} groupReport
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.groupReport = null;

        /**
         * Control loss.
         * @member {rankwise.Loss.$Properties|null|undefined} loss
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.loss = null;

        /**
         * Control vote.
         * @member {rankwise.Vote.$Properties|null|undefined} vote
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.vote = null;

        /**
         * Control withdrawal.
         * @member {rankwise.Withdrawal.$Properties|null|undefined} withdrawal
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.withdrawal = null;

        /**
         * Control decision.
         * @member {rankwise.Decision.$Properties|null|undefined} decision
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.decision = null;

        /**
         * Control revocation.
         * @member {rankwise.Revocation.$Properties|null|undefined} revocation
         * @memberof rankwise.Control
         * @instance
         */
        Control.prototype.revocation = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * Control kind.
         * @member {"heartbeat"|"welcome"|"card"|"cards"|"load"|"call"|"probe"|"interrupt"|"restart"|"finish"|"stop"|"ready"|"returned"|"failed"|"status"|"trace"|"exitCode"|"signalled"|"wake"|"leaving"|"dismissal"|"groupOrders"|"groupReport"|"loss"|"vote"|"withdrawal"|"decision"|"revocation"|undefined} kind
         * @memberof rankwise.Control
         * @instance
         */
        $Object.defineProperty(Control.prototype, "kind", {
            get: $util.oneOfGetter($oneOfFields = ["heartbeat", "welcome", "card", "cards", "load", "call", "probe", "interrupt", "restart", "finish", "stop", "ready", "returned", "failed", "status", "trace", "exitCode", "signalled", "wake", "leaving", "dismissal", "groupOrders", "groupReport", "loss", "vote", "withdrawal", "decision", "revocation"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified Control message. Does not implicitly {@link rankwise.Control.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Control
         * @static
         * @param {rankwise.Control.$Properties} message Control message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Control.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.heartbeat != null && $Object.hasOwnProperty.call(message, "heartbeat"))
                $root.rankwise.Control.Empty.encode(message.heartbeat, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.welcome != null && $Object.hasOwnProperty.call(message, "welcome"))
                $root.rankwise.Control.Welcome.encode(message.welcome, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.card != null && $Object.hasOwnProperty.call(message, "card"))
                $root.rankwise.Control.Card.encode(message.card, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.cards != null && $Object.hasOwnProperty.call(message, "cards"))
                $root.rankwise.Control.Cards.encode(message.cards, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.load != null && $Object.hasOwnProperty.call(message, "load"))
                $root.rankwise.Control.Load.encode(message.load, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.call != null && $Object.hasOwnProperty.call(message, "call"))
                $root.rankwise.Control.Call.encode(message.call, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.probe != null && $Object.hasOwnProperty.call(message, "probe"))
                $root.rankwise.Control.Probe.encode(message.probe, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.interrupt != null && $Object.hasOwnProperty.call(message, "interrupt"))
                $root.rankwise.Control.Interrupt.encode(message.interrupt, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.restart != null && $Object.hasOwnProperty.call(message, "restart"))
                $root.rankwise.Control.Empty.encode(message.restart, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
            if (message.finish != null && $Object.hasOwnProperty.call(message, "finish"))
                $root.rankwise.Control.Empty.encode(message.finish, writer.uint32(/* id 10, wireType 2 =*/82).fork(), _depth + 1).ldelim();
            if (message.ready != null && $Object.hasOwnProperty.call(message, "ready"))
                $root.rankwise.Control.Empty.encode(message.ready, writer.uint32(/* id 11, wireType 2 =*/90).fork(), _depth + 1).ldelim();
            if (message.returned != null && $Object.hasOwnProperty.call(message, "returned"))
                $root.rankwise.Control.Returned.encode(message.returned, writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.failed != null && $Object.hasOwnProperty.call(message, "failed"))
                $root.rankwise.Control.Failed.encode(message.failed, writer.uint32(/* id 13, wireType 2 =*/106).fork(), _depth + 1).ldelim();
            if (message.status != null && $Object.hasOwnProperty.call(message, "status"))
                $root.rankwise.Control.StatusReport.encode(message.status, writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
            if (message.wake != null && $Object.hasOwnProperty.call(message, "wake"))
                $root.rankwise.Control.Wake.encode(message.wake, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
            if (message.leaving != null && $Object.hasOwnProperty.call(message, "leaving"))
                $root.rankwise.Control.Empty.encode(message.leaving, writer.uint32(/* id 16, wireType 2 =*/130).fork(), _depth + 1).ldelim();
            if (message.dismissal != null && $Object.hasOwnProperty.call(message, "dismissal"))
                $root.rankwise.Control.Dismissal.encode(message.dismissal, writer.uint32(/* id 17, wireType 2 =*/138).fork(), _depth + 1).ldelim();
            if (message.trace != null && $Object.hasOwnProperty.call(message, "trace"))
                $root.rankwise.Control.Trace.encode(message.trace, writer.uint32(/* id 18, wireType 2 =*/146).fork(), _depth + 1).ldelim();
            if (message.exitCode != null && $Object.hasOwnProperty.call(message, "exitCode"))
                $root.rankwise.Control.ExitCode.encode(message.exitCode, writer.uint32(/* id 19, wireType 2 =*/154).fork(), _depth + 1).ldelim();
            if (message.loss != null && $Object.hasOwnProperty.call(message, "loss"))
                $root.rankwise.Loss.encode(message.loss, writer.uint32(/* id 40, wireType 2 =*/322).fork(), _depth + 1).ldelim();
            if (message.vote != null && $Object.hasOwnProperty.call(message, "vote"))
                $root.rankwise.Vote.encode(message.vote, writer.uint32(/* id 41, wireType 2 =*/330).fork(), _depth + 1).ldelim();
            if (message.withdrawal != null && $Object.hasOwnProperty.call(message, "withdrawal"))
                $root.rankwise.Withdrawal.encode(message.withdrawal, writer.uint32(/* id 42, wireType 2 =*/338).fork(), _depth + 1).ldelim();
            if (message.decision != null && $Object.hasOwnProperty.call(message, "decision"))
                $root.rankwise.Decision.encode(message.decision, writer.uint32(/* id 43, wireType 2 =*/346).fork(), _depth + 1).ldelim();
            if (message.revocation != null && $Object.hasOwnProperty.call(message, "revocation"))
                $root.rankwise.Revocation.encode(message.revocation, writer.uint32(/* id 44, wireType 2 =*/354).fork(), _depth + 1).ldelim();
            if (message.groupOrders != null && $Object.hasOwnProperty.call(message, "groupOrders"))
                $root.rankwise.Control.Encoded.encode(message.groupOrders, writer.uint32(/* id 50, wireType 2 =*/402).fork(), _depth + 1).ldelim();
            if (message.groupReport != null && $Object.hasOwnProperty.call(message, "groupReport"))
                $root.rankwise.Control.Encoded.encode(message.groupReport, writer.uint32(/* id 51, wireType 2 =*/410).fork(), _depth + 1).ldelim();
            if (message.stop != null && $Object.hasOwnProperty.call(message, "stop"))
                $root.rankwise.Control.Interrupt.encode(message.stop, writer.uint32(/* id 70, wireType 2 =*/562).fork(), _depth + 1).ldelim();
            if (message.signalled != null && $Object.hasOwnProperty.call(message, "signalled"))
                $root.rankwise.Control.Signalled.encode(message.signalled, writer.uint32(/* id 71, wireType 2 =*/570).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Control message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Control
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Control & rankwise.Control.$Shape} Control
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Control.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Control();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.heartbeat = $root.rankwise.Control.Empty.decode(reader, reader.size(), $undefined, _depth + 1, message.heartbeat);
                        message.kind = "heartbeat";
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.welcome = $root.rankwise.Control.Welcome.decode(reader, reader.size(), $undefined, _depth + 1, message.welcome);
                        message.kind = "welcome";
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.card = $root.rankwise.Control.Card.decode(reader, reader.size(), $undefined, _depth + 1, message.card);
                        message.kind = "card";
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.cards = $root.rankwise.Control.Cards.decode(reader, reader.size(), $undefined, _depth + 1, message.cards);
                        message.kind = "cards";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.load = $root.rankwise.Control.Load.decode(reader, reader.size(), $undefined, _depth + 1, message.load);
                        message.kind = "load";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.call = $root.rankwise.Control.Call.decode(reader, reader.size(), $undefined, _depth + 1, message.call);
                        message.kind = "call";
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.probe = $root.rankwise.Control.Probe.decode(reader, reader.size(), $undefined, _depth + 1, message.probe);
                        message.kind = "probe";
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.interrupt = $root.rankwise.Control.Interrupt.decode(reader, reader.size(), $undefined, _depth + 1, message.interrupt);
                        message.kind = "interrupt";
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.restart = $root.rankwise.Control.Empty.decode(reader, reader.size(), $undefined, _depth + 1, message.restart);
                        message.kind = "restart";
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        message.finish = $root.rankwise.Control.Empty.decode(reader, reader.size(), $undefined, _depth + 1, message.finish);
                        message.kind = "finish";
                        continue;
                    }
                case 70: {
                        if (wireType !== 2)
                            break;
                        message.stop = $root.rankwise.Control.Interrupt.decode(reader, reader.size(), $undefined, _depth + 1, message.stop);
                        message.kind = "stop";
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        message.ready = $root.rankwise.Control.Empty.decode(reader, reader.size(), $undefined, _depth + 1, message.ready);
                        message.kind = "ready";
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.returned = $root.rankwise.Control.Returned.decode(reader, reader.size(), $undefined, _depth + 1, message.returned);
                        message.kind = "returned";
                        continue;
                    }
                case 13: {
                        if (wireType !== 2)
                            break;
                        message.failed = $root.rankwise.Control.Failed.decode(reader, reader.size(), $undefined, _depth + 1, message.failed);
                        message.kind = "failed";
                        continue;
                    }
                case 14: {
                        if (wireType !== 2)
                            break;
                        message.status = $root.rankwise.Control.StatusReport.decode(reader, reader.size(), $undefined, _depth + 1, message.status);
                        message.kind = "status";
                        continue;
                    }
                case 18: {
                        if (wireType !== 2)
                            break;
                        message.trace = $root.rankwise.Control.Trace.decode(reader, reader.size(), $undefined, _depth + 1, message.trace);
                        message.kind = "trace";
                        continue;
                    }
                case 19: {
                        if (wireType !== 2)
                            break;
                        message.exitCode = $root.rankwise.Control.ExitCode.decode(reader, reader.size(), $undefined, _depth + 1, message.exitCode);
                        message.kind = "exitCode";
                        continue;
                    }
                case 71: {
                        if (wireType !== 2)
                            break;
                        message.signalled = $root.rankwise.Control.Signalled.decode(reader, reader.size(), $undefined, _depth + 1, message.signalled);
                        message.kind = "signalled";
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.wake = $root.rankwise.Control.Wake.decode(reader, reader.size(), $undefined, _depth + 1, message.wake);
                        message.kind = "wake";
                        continue;
                    }
                case 16: {
                        if (wireType !== 2)
                            break;
                        message.leaving = $root.rankwise.Control.Empty.decode(reader, reader.size(), $undefined, _depth + 1, message.leaving);
                        message.kind = "leaving";
                        continue;
                    }
                case 17: {
                        if (wireType !== 2)
                            break;
                        message.dismissal = $root.rankwise.Control.Dismissal.decode(reader, reader.size(), $undefined, _depth + 1, message.dismissal);
                        message.kind = "dismissal";
                        continue;
                    }
                case 50: {
                        if (wireType !== 2)
                            break;
                        message.groupOrders = $root.rankwise.Control.Encoded.decode(reader, reader.size(), $undefined, _depth + 1, message.groupOrders);
                        message.kind = "groupOrders";
                        continue;
                    }
                case 51: {
                        if (wireType !== 2)
                            break;
                        message.groupReport = $root.rankwise.Control.Encoded.decode(reader, reader.size(), $undefined, _depth + 1, message.groupReport);
                        message.kind = "groupReport";
                        continue;
                    }
                case 40: {
                        if (wireType !== 2)
                            break;
                        message.loss = $root.rankwise.Loss.decode(reader, reader.size(), $undefined, _depth + 1, message.loss);
                        message.kind = "loss";
                        continue;
                    }
                case 41: {
                        if (wireType !== 2)
                            break;
                        message.vote = $root.rankwise.Vote.decode(reader, reader.size(), $undefined, _depth + 1, message.vote);
                        message.kind = "vote";
                        continue;
                    }
                case 42: {
                        if (wireType !== 2)
                            break;
                        message.withdrawal = $root.rankwise.Withdrawal.decode(reader, reader.size(), $undefined, _depth + 1, message.withdrawal);
                        message.kind = "withdrawal";
                        continue;
                    }
                case 43: {
                        if (wireType !== 2)
                            break;
                        message.decision = $root.rankwise.Decision.decode(reader, reader.size(), $undefined, _depth + 1, message.decision);
                        message.kind = "decision";
                        continue;
                    }
                case 44: {
                        if (wireType !== 2)
                            break;
                        message.revocation = $root.rankwise.Revocation.decode(reader, reader.size(), $undefined, _depth + 1, message.revocation);
                        message.kind = "revocation";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        Control.Empty = (function() {

            /**
             * Properties of an Empty.
             * @typedef {Object} rankwise.Control.Empty.$Properties
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Empty.
             * @memberof rankwise.Control
             * @interface IEmpty
             * @augments rankwise.Control.Empty.$Properties
             * @deprecated Use rankwise.Control.Empty.$Properties instead.
             */

            /**
             * Shape of an Empty.
             * @typedef {rankwise.Control.Empty.$Properties} rankwise.Control.Empty.$Shape
             */

            /**
             * Constructs a new Empty.
             * @memberof rankwise.Control
             * @classdesc Represents an Empty.
             * @constructor
             * @param {rankwise.Control.Empty.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Empty = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Encodes the specified Empty message. Does not implicitly {@link rankwise.Control.Empty.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Empty
             * @static
             * @param {rankwise.Control.Empty.$Properties} message Empty message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Empty.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Empty message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Empty
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Empty & rankwise.Control.Empty.$Shape} Empty
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Empty.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Empty();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    reader.skipType(tag & 7, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Empty;
        })();

        Control.Encoded = (function() {

            /**
             * Properties of an Encoded.
             * @typedef {Object} rankwise.Control.Encoded.$Properties
             * @property {Uint8Array|null} [bytes] Encoded bytes
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Encoded.
             * @memberof rankwise.Control
             * @interface IEncoded
             * @augments rankwise.Control.Encoded.$Properties
             * @deprecated Use rankwise.Control.Encoded.$Properties instead.
             */

            /**
             * Shape of an Encoded.
             * @typedef {rankwise.Control.Encoded.$Properties} rankwise.Control.Encoded.$Shape
             */

            /**
             * Constructs a new Encoded.
             * @memberof rankwise.Control
             * @classdesc Represents an Encoded.
             * @constructor
             * @param {rankwise.Control.Encoded.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Encoded = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Encoded bytes.
             * @member {Uint8Array} bytes
             * @memberof rankwise.Control.Encoded
             * @instance
             */
            Encoded.prototype.bytes = $util.newBuffer([]);

            /**
             * Encodes the specified Encoded message. Does not implicitly {@link rankwise.Control.Encoded.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Encoded
             * @static
             * @param {rankwise.Control.Encoded.$Properties} message Encoded message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Encoded.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.bytes != null && $Object.hasOwnProperty.call(message, "bytes") && message.bytes.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.bytes);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Encoded message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Encoded
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Encoded & rankwise.Control.Encoded.$Shape} Encoded
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Encoded.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Encoded();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.bytes = value;
                            else
                                delete message.bytes;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Encoded;
        })();

        Control.Welcome = (function() {

            /**
             * Properties of a Welcome.
             * @typedef {Object} rankwise.Control.Welcome.$Properties
             * @property {number|null} [rank] Welcome rank
             * @property {number|null} [size] Welcome size
             * @property {string|null} [token] Welcome token
             * @property {string|null} [transport] Welcome transport
             * @property {boolean|null} [tls] Welcome tls
             * @property {rankwise.Control.Segment.$Properties|null} [segment] Welcome segment
             * @property {Uint8Array|null} [settings] Welcome settings
             * @property {Uint8Array|null} [terminals] Welcome terminals
             * @property {boolean|null} [mergesOutput] Welcome mergesOutput
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Welcome.
             * @memberof rankwise.Control
             * @interface IWelcome
             * @augments rankwise.Control.Welcome.$Properties
             * @deprecated Use rankwise.Control.Welcome.$Properties instead.
             */

            /**
             * Shape of a Welcome.
             * @typedef {rankwise.Control.Welcome.$Properties} rankwise.Control.Welcome.$Shape
             */

            /**
             * Constructs a new Welcome.
             * @memberof rankwise.Control
             * @classdesc Represents a Welcome.
             * @constructor
             * @param {rankwise.Control.Welcome.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Welcome = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Welcome rank.
             * @member {number} rank
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.rank = 0;

            /**
             * Welcome size.
             * @member {number} size
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.size = 0;

            /**
             * Welcome token.
             * @member {string} token
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.token = "";

            /**
             * Welcome transport.
             * @member {string} transport
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.transport = "";

            /**
             * Welcome tls.
             * @member {boolean} tls
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.tls = false;

            /**
             * Welcome segment.
             * @member {rankwise.Control.Segment.$Properties|null|undefined} segment
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.segment = null;

            /**
             * Welcome settings.
             * @member {Uint8Array} settings
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.settings = $util.newBuffer([]);

            /**
             * Welcome terminals.
             * @member {Uint8Array} terminals
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.terminals = $util.newBuffer([]);

            /**
             * Welcome mergesOutput.
             * @member {boolean} mergesOutput
             * @memberof rankwise.Control.Welcome
             * @instance
             */
            Welcome.prototype.mergesOutput = false;

            /**
             * Encodes the specified Welcome message. Does not implicitly {@link rankwise.Control.Welcome.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Welcome
             * @static
             * @param {rankwise.Control.Welcome.$Properties} message Welcome message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Welcome.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.rank != null && $Object.hasOwnProperty.call(message, "rank") && message.rank !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.rank);
                if (message.size != null && $Object.hasOwnProperty.call(message, "size") && message.size !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.size);
                if (message.token != null && $Object.hasOwnProperty.call(message, "token") && message.token !== "")
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.token);
                if (message.transport != null && $Object.hasOwnProperty.call(message, "transport") && message.transport !== "")
                    writer.uint32(/* id 4, wireType 2 =*/34).string(message.transport);
                if (message.tls != null && $Object.hasOwnProperty.call(message, "tls") && message.tls !== false)
                    writer.uint32(/* id 5, wireType 0 =*/40).bool(message.tls);
                if (message.segment != null && $Object.hasOwnProperty.call(message, "segment"))
                    $root.rankwise.Control.Segment.encode(message.segment, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.settings != null && $Object.hasOwnProperty.call(message, "settings") && message.settings.length)
                    writer.uint32(/* id 7, wireType 2 =*/58).bytes(message.settings);
                if (message.terminals != null && $Object.hasOwnProperty.call(message, "terminals") && message.terminals.length)
                    writer.uint32(/* id 8, wireType 2 =*/66).bytes(message.terminals);
                if (message.mergesOutput != null && $Object.hasOwnProperty.call(message, "mergesOutput") && message.mergesOutput !== false)
                    writer.uint32(/* id 9, wireType 0 =*/72).bool(message.mergesOutput);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Welcome message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Welcome
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Welcome & rankwise.Control.Welcome.$Shape} Welcome
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Welcome.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Welcome();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.rank = value;
                            else
                                delete message.rank;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.size = value;
                            else
                                delete message.size;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.token = value;
                            else
                                delete message.token;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.transport = value;
                            else
                                delete message.transport;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.tls = value;
                            else
                                delete message.tls;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            message.segment = $root.rankwise.Control.Segment.decode(reader, reader.size(), $undefined, _depth + 1, message.segment);
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.settings = value;
                            else
                                delete message.settings;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.terminals = value;
                            else
                                delete message.terminals;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.mergesOutput = value;
                            else
                                delete message.mergesOutput;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Welcome;
        })();

        Control.Segment = (function() {

            /**
             * Properties of a Segment.
             * @typedef {Object} rankwise.Control.Segment.$Properties
             * @property {number|null} [pid] Segment pid
             * @property {number|null} [fd] Segment fd
             * @property {string|null} [name] Segment name
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Segment.
             * @memberof rankwise.Control
             * @interface ISegment
             * @augments rankwise.Control.Segment.$Properties
             * @deprecated Use rankwise.Control.Segment.$Properties instead.
             */

            /**
             * Shape of a Segment.
             * @typedef {rankwise.Control.Segment.$Properties} rankwise.Control.Segment.$Shape
             */

            /**
             * Constructs a new Segment.
             * @memberof rankwise.Control
             * @classdesc Represents a Segment.
             * @constructor
             * @param {rankwise.Control.Segment.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Segment = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Segment pid.
             * @member {number} pid
             * @memberof rankwise.Control.Segment
             * @instance
             */
            Segment.prototype.pid = 0;

            /**
             * Segment fd.
             * @member {number} fd
             * @memberof rankwise.Control.Segment
             * @instance
             */
            Segment.prototype.fd = 0;

            /**
             * Segment name.
             * @member {string} name
             * @memberof rankwise.Control.Segment
             * @instance
             */
            Segment.prototype.name = "";

            /**
             * Encodes the specified Segment message. Does not implicitly {@link rankwise.Control.Segment.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Segment
             * @static
             * @param {rankwise.Control.Segment.$Properties} message Segment message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Segment.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.pid != null && $Object.hasOwnProperty.call(message, "pid") && message.pid !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.pid);
                if (message.fd != null && $Object.hasOwnProperty.call(message, "fd") && message.fd !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.fd);
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.name);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Segment message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Segment
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Segment & rankwise.Control.Segment.$Shape} Segment
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Segment.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Segment();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.pid = value;
                            else
                                delete message.pid;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.fd = value;
                            else
                                delete message.fd;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Segment;
        })();

        Control.Card = (function() {

            /**
             * Properties of a Card.
             * @typedef {Object} rankwise.Control.Card.$Properties
             * @property {rankwise.Control.Profile.$Properties|null} [profile] Card profile
             * @property {rankwise.Control.Segment.$Properties|null} [segment] Card segment
             * @property {string|null} [obstacle] Card obstacle
             * @property {string|null} [address] Card address
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Card.
             * @memberof rankwise.Control
             * @interface ICard
             * @augments rankwise.Control.Card.$Properties
             * @deprecated Use rankwise.Control.Card.$Properties instead.
             */

            /**
             * Shape of a Card.
             * @typedef {rankwise.Control.Card.$Properties} rankwise.Control.Card.$Shape
             */

            /**
             * Constructs a new Card.
             * @memberof rankwise.Control
             * @classdesc Represents a Card.
             * @constructor
             * @param {rankwise.Control.Card.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Card = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Card profile.
             * @member {rankwise.Control.Profile.$Properties|null|undefined} profile
             * @memberof rankwise.Control.Card
             * @instance
             */
            Card.prototype.profile = null;

            /**
             * Card segment.
             * @member {rankwise.Control.Segment.$Properties|null|undefined} segment
             * @memberof rankwise.Control.Card
             * @instance
             */
            Card.prototype.segment = null;

            /**
             * Card obstacle.
             * @member {string|null|undefined} obstacle
             * @memberof rankwise.Control.Card
             * @instance
             */
            Card.prototype.obstacle = null;

            /**
             * Card address.
             * @member {string|null|undefined} address
             * @memberof rankwise.Control.Card
             * @instance
             */
            Card.prototype.address = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Card.prototype, "_obstacle", {
                get: $util.oneOfGetter($oneOfFields = ["obstacle"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Card.prototype, "_address", {
                get: $util.oneOfGetter($oneOfFields = ["address"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Card message. Does not implicitly {@link rankwise.Control.Card.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Card
             * @static
             * @param {rankwise.Control.Card.$Properties} message Card message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Card.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.profile != null && $Object.hasOwnProperty.call(message, "profile"))
                    $root.rankwise.Control.Profile.encode(message.profile, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.segment != null && $Object.hasOwnProperty.call(message, "segment"))
                    $root.rankwise.Control.Segment.encode(message.segment, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.obstacle != null && $Object.hasOwnProperty.call(message, "obstacle"))
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.obstacle);
                if (message.address != null && $Object.hasOwnProperty.call(message, "address"))
                    writer.uint32(/* id 4, wireType 2 =*/34).string(message.address);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Card message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Card
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Card & rankwise.Control.Card.$Shape} Card
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Card.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Card();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.profile = $root.rankwise.Control.Profile.decode(reader, reader.size(), $undefined, _depth + 1, message.profile);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.segment = $root.rankwise.Control.Segment.decode(reader, reader.size(), $undefined, _depth + 1, message.segment);
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.obstacle = reader.stringVerify();
                            message._obstacle = "obstacle";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.address = reader.stringVerify();
                            message._address = "address";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Card;
        })();

        Control.Cards = (function() {

            /**
             * Properties of a Cards.
             * @typedef {Object} rankwise.Control.Cards.$Properties
             * @property {Array.<rankwise.Control.Card.$Properties>|null} [cards] Cards cards
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Cards.
             * @memberof rankwise.Control
             * @interface ICards
             * @augments rankwise.Control.Cards.$Properties
             * @deprecated Use rankwise.Control.Cards.$Properties instead.
             */

            /**
             * Shape of a Cards.
             * @typedef {rankwise.Control.Cards.$Properties} rankwise.Control.Cards.$Shape
             */

            /**
             * Constructs a new Cards.
             * @memberof rankwise.Control
             * @classdesc Represents a Cards.
             * @constructor
             * @param {rankwise.Control.Cards.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Cards = function (properties) {
                this.cards = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Cards cards.
             * @member {Array.<rankwise.Control.Card.$Properties>} cards
             * @memberof rankwise.Control.Cards
             * @instance
             */
            Cards.prototype.cards = $util.emptyArray;

            /**
             * Encodes the specified Cards message. Does not implicitly {@link rankwise.Control.Cards.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Cards
             * @static
             * @param {rankwise.Control.Cards.$Properties} message Cards message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Cards.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.cards != null && message.cards.length)
                    for (let i = 0; i < message.cards.length; ++i)
                        $root.rankwise.Control.Card.encode(message.cards[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Cards message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Cards
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Cards & rankwise.Control.Cards.$Shape} Cards
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Cards.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Cards();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if (!(message.cards && message.cards.length))
                                message.cards = [];
                            message.cards.push($root.rankwise.Control.Card.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Cards;
        })();

        Control.Profile = (function() {

            /**
             * Properties of a Profile.
             * @typedef {Object} rankwise.Control.Profile.$Properties
             * @property {string|null} [machine] Profile machine
             * @property {string|null} [network] Profile network
             * @property {string|null} [host] Profile host
             * @property {string|null} [cores] Profile cores
             * @property {string|null} [transport] Profile transport
             * @property {string|null} [reached] Profile reached
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Profile.
             * @memberof rankwise.Control
             * @interface IProfile
             * @augments rankwise.Control.Profile.$Properties
             * @deprecated Use rankwise.Control.Profile.$Properties instead.
             */

            /**
             * Shape of a Profile.
             * @typedef {rankwise.Control.Profile.$Properties} rankwise.Control.Profile.$Shape
             */

            /**
             * Constructs a new Profile.
             * @memberof rankwise.Control
             * @classdesc Represents a Profile.
             * @constructor
             * @param {rankwise.Control.Profile.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Profile = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Profile machine.
             * @member {string} machine
             * @memberof rankwise.Control.Profile
             * @instance
             */
            Profile.prototype.machine = "";

            /**
             * Profile network.
             * @member {string} network
             * @memberof rankwise.Control.Profile
             * @instance
             */
            Profile.prototype.network = "";

            /**
             * Profile host.
             * @member {string} host
             * @memberof rankwise.Control.Profile
             * @instance
             */
            Profile.prototype.host = "";

            /**
             * Profile cores.
             * @member {string} cores
             * @memberof rankwise.Control.Profile
             * @instance
             */
            Profile.prototype.cores = "";

            /**
             * Profile transport.
             * @member {string} transport
             * @memberof rankwise.Control.Profile
             * @instance
             */
            Profile.prototype.transport = "";

            /**
             * Profile reached.
             * @member {string} reached
             * @memberof rankwise.Control.Profile
             * @instance
             */
            Profile.prototype.reached = "";

            /**
             * Encodes the specified Profile message. Does not implicitly {@link rankwise.Control.Profile.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Profile
             * @static
             * @param {rankwise.Control.Profile.$Properties} message Profile message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Profile.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.machine != null && $Object.hasOwnProperty.call(message, "machine") && message.machine !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.machine);
                if (message.network != null && $Object.hasOwnProperty.call(message, "network") && message.network !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.network);
                if (message.host != null && $Object.hasOwnProperty.call(message, "host") && message.host !== "")
                    writer.uint32(/* id 3, wireType 2 =*/26).string(message.host);
                if (message.cores != null && $Object.hasOwnProperty.call(message, "cores") && message.cores !== "")
                    writer.uint32(/* id 4, wireType 2 =*/34).string(message.cores);
                if (message.transport != null && $Object.hasOwnProperty.call(message, "transport") && message.transport !== "")
                    writer.uint32(/* id 5, wireType 2 =*/42).string(message.transport);
                if (message.reached != null && $Object.hasOwnProperty.call(message, "reached") && message.reached !== "")
                    writer.uint32(/* id 6, wireType 2 =*/50).string(message.reached);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Profile message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Profile
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Profile & rankwise.Control.Profile.$Shape} Profile
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Profile.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Profile();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.machine = value;
                            else
                                delete message.machine;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.network = value;
                            else
                                delete message.network;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.host = value;
                            else
                                delete message.host;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.cores = value;
                            else
                                delete message.cores;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.transport = value;
                            else
                                delete message.transport;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.reached = value;
                            else
                                delete message.reached;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Profile;
        })();

        Control.Load = (function() {

            /**
             * Properties of a Load.
             * @typedef {Object} rankwise.Control.Load.$Properties
             * @property {string|null} [url] Load url
             * @property {string|null} [path] Load path
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Load.
             * @memberof rankwise.Control
             * @interface ILoad
             * @augments rankwise.Control.Load.$Properties
             * @deprecated Use rankwise.Control.Load.$Properties instead.
             */

            /**
             * Shape of a Load.
             * @typedef {rankwise.Control.Load.$Properties} rankwise.Control.Load.$Shape
             */

            /**
             * Constructs a new Load.
             * @memberof rankwise.Control
             * @classdesc Represents a Load.
             * @constructor
             * @param {rankwise.Control.Load.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Load = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Load url.
             * @member {string} url
             * @memberof rankwise.Control.Load
             * @instance
             */
            Load.prototype.url = "";

            /**
             * Load path.
             * @member {string} path
             * @memberof rankwise.Control.Load
             * @instance
             */
            Load.prototype.path = "";

            /**
             * Encodes the specified Load message. Does not implicitly {@link rankwise.Control.Load.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Load
             * @static
             * @param {rankwise.Control.Load.$Properties} message Load message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Load.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.url != null && $Object.hasOwnProperty.call(message, "url") && message.url !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.url);
                if (message.path != null && $Object.hasOwnProperty.call(message, "path") && message.path !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.path);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Load message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Load
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Load & rankwise.Control.Load.$Shape} Load
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Load.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Load();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.url = value;
                            else
                                delete message.url;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.path = value;
                            else
                                delete message.path;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Load;
        })();

        Control.Call = (function() {

            /**
             * Properties of a Call.
             * @typedef {Object} rankwise.Control.Call.$Properties
             * @property {string|null} [name] Call name
             * @property {Uint8Array|null} [args] Call args
             * @property {boolean|null} [wantsResult] Call wantsResult
             * @property {boolean|null} [inGroup] Call inGroup
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Call.
             * @memberof rankwise.Control
             * @interface ICall
             * @augments rankwise.Control.Call.$Properties
             * @deprecated Use rankwise.Control.Call.$Properties instead.
             */

            /**
             * Shape of a Call.
             * @typedef {rankwise.Control.Call.$Properties} rankwise.Control.Call.$Shape
             */

            /**
             * Constructs a new Call.
             * @memberof rankwise.Control
             * @classdesc Represents a Call.
             * @constructor
             * @param {rankwise.Control.Call.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Call = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Call name.
             * @member {string} name
             * @memberof rankwise.Control.Call
             * @instance
             */
            Call.prototype.name = "";

            /**
             * Call args.
             * @member {Uint8Array} args
             * @memberof rankwise.Control.Call
             * @instance
             */
            Call.prototype.args = $util.newBuffer([]);

            /**
             * Call wantsResult.
             * @member {boolean} wantsResult
             * @memberof rankwise.Control.Call
             * @instance
             */
            Call.prototype.wantsResult = false;

            /**
             * Call inGroup.
             * @member {boolean|null|undefined} inGroup
             * @memberof rankwise.Control.Call
             * @instance
             */
            Call.prototype.inGroup = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Call.prototype, "_inGroup", {
                get: $util.oneOfGetter($oneOfFields = ["inGroup"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Call message. Does not implicitly {@link rankwise.Control.Call.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Call
             * @static
             * @param {rankwise.Control.Call.$Properties} message Call message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Call.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.args != null && $Object.hasOwnProperty.call(message, "args") && message.args.length)
                    writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.args);
                if (message.wantsResult != null && $Object.hasOwnProperty.call(message, "wantsResult") && message.wantsResult !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.wantsResult);
                if (message.inGroup != null && $Object.hasOwnProperty.call(message, "inGroup"))
                    writer.uint32(/* id 4, wireType 0 =*/32).bool(message.inGroup);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Call message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Call
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Call & rankwise.Control.Call.$Shape} Call
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Call.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Call();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.args = value;
                            else
                                delete message.args;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.wantsResult = value;
                            else
                                delete message.wantsResult;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            message.inGroup = reader.bool();
                            message._inGroup = "inGroup";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Call;
        })();

        Control.Probe = (function() {

            /**
             * Properties of a Probe.
             * @typedef {Object} rankwise.Control.Probe.$Properties
             * @property {number|null} [round] Probe round
             * @property {boolean|null} [whenDry] Probe whenDry
             * @property {boolean|null} [detailed] Probe detailed
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Probe.
             * @memberof rankwise.Control
             * @interface IProbe
             * @augments rankwise.Control.Probe.$Properties
             * @deprecated Use rankwise.Control.Probe.$Properties instead.
             */

            /**
             * Shape of a Probe.
             * @typedef {rankwise.Control.Probe.$Properties} rankwise.Control.Probe.$Shape
             */

            /**
             * Constructs a new Probe.
             * @memberof rankwise.Control
             * @classdesc Represents a Probe.
             * @constructor
             * @param {rankwise.Control.Probe.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Probe = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Probe round.
             * @member {number} round
             * @memberof rankwise.Control.Probe
             * @instance
             */
            Probe.prototype.round = 0;

            /**
             * Probe whenDry.
             * @member {boolean} whenDry
             * @memberof rankwise.Control.Probe
             * @instance
             */
            Probe.prototype.whenDry = false;

            /**
             * Probe detailed.
             * @member {boolean} detailed
             * @memberof rankwise.Control.Probe
             * @instance
             */
            Probe.prototype.detailed = false;

            /**
             * Encodes the specified Probe message. Does not implicitly {@link rankwise.Control.Probe.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Probe
             * @static
             * @param {rankwise.Control.Probe.$Properties} message Probe message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Probe.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.round != null && $Object.hasOwnProperty.call(message, "round") && !$Object.is(message.round, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.round);
                if (message.whenDry != null && $Object.hasOwnProperty.call(message, "whenDry") && message.whenDry !== false)
                    writer.uint32(/* id 2, wireType 0 =*/16).bool(message.whenDry);
                if (message.detailed != null && $Object.hasOwnProperty.call(message, "detailed") && message.detailed !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.detailed);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Probe message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Probe
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Probe & rankwise.Control.Probe.$Shape} Probe
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Probe.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Probe();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.round = value;
                            else
                                delete message.round;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.whenDry = value;
                            else
                                delete message.whenDry;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.detailed = value;
                            else
                                delete message.detailed;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Probe;
        })();

        Control.Interrupt = (function() {

            /**
             * Properties of an Interrupt.
             * @typedef {Object} rankwise.Control.Interrupt.$Properties
             * @property {Uint8Array|null} [error] Interrupt error
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Interrupt.
             * @memberof rankwise.Control
             * @interface IInterrupt
             * @augments rankwise.Control.Interrupt.$Properties
             * @deprecated Use rankwise.Control.Interrupt.$Properties instead.
             */

            /**
             * Shape of an Interrupt.
             * @typedef {rankwise.Control.Interrupt.$Properties} rankwise.Control.Interrupt.$Shape
             */

            /**
             * Constructs a new Interrupt.
             * @memberof rankwise.Control
             * @classdesc Represents an Interrupt.
             * @constructor
             * @param {rankwise.Control.Interrupt.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Interrupt = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Interrupt error.
             * @member {Uint8Array} error
             * @memberof rankwise.Control.Interrupt
             * @instance
             */
            Interrupt.prototype.error = $util.newBuffer([]);

            /**
             * Encodes the specified Interrupt message. Does not implicitly {@link rankwise.Control.Interrupt.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Interrupt
             * @static
             * @param {rankwise.Control.Interrupt.$Properties} message Interrupt message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Interrupt.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.error != null && $Object.hasOwnProperty.call(message, "error") && message.error.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.error);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Interrupt message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Interrupt
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Interrupt & rankwise.Control.Interrupt.$Shape} Interrupt
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Interrupt.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Interrupt();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.error = value;
                            else
                                delete message.error;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Interrupt;
        })();

        Control.Returned = (function() {

            /**
             * Properties of a Returned.
             * @typedef {Object} rankwise.Control.Returned.$Properties
             * @property {Uint8Array|null} [value] Returned value
             * @property {Uint8Array|null} [pending] Returned pending
             * @property {Uint8Array|null} [tallies] Returned tallies
             * @property {number|null} [newRequests] Returned newRequests
             * @property {number|null} [messageSurplus] Returned messageSurplus
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Returned.
             * @memberof rankwise.Control
             * @interface IReturned
             * @augments rankwise.Control.Returned.$Properties
             * @deprecated Use rankwise.Control.Returned.$Properties instead.
             */

            /**
             * Shape of a Returned.
             * @typedef {rankwise.Control.Returned.$Properties} rankwise.Control.Returned.$Shape
             */

            /**
             * Constructs a new Returned.
             * @memberof rankwise.Control
             * @classdesc Represents a Returned.
             * @constructor
             * @param {rankwise.Control.Returned.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Returned = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Returned value.
             * @member {Uint8Array|null|undefined} value
             * @memberof rankwise.Control.Returned
             * @instance
             */
            Returned.prototype.value = null;

            /**
             * Returned pending.
             * @member {Uint8Array} pending
             * @memberof rankwise.Control.Returned
             * @instance
             */
            Returned.prototype.pending = $util.newBuffer([]);

            /**
             * Returned tallies.
             * @member {Uint8Array} tallies
             * @memberof rankwise.Control.Returned
             * @instance
             */
            Returned.prototype.tallies = $util.newBuffer([]);

            /**
             * Returned newRequests.
             * @member {number|null|undefined} newRequests
             * @memberof rankwise.Control.Returned
             * @instance
             */
            Returned.prototype.newRequests = null;

            /**
             * Returned messageSurplus.
             * @member {number|null|undefined} messageSurplus
             * @memberof rankwise.Control.Returned
             * @instance
             */
            Returned.prototype.messageSurplus = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Returned.prototype, "_value", {
                get: $util.oneOfGetter($oneOfFields = ["value"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Returned.prototype, "_newRequests", {
                get: $util.oneOfGetter($oneOfFields = ["newRequests"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Returned.prototype, "_messageSurplus", {
                get: $util.oneOfGetter($oneOfFields = ["messageSurplus"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Returned message. Does not implicitly {@link rankwise.Control.Returned.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Returned
             * @static
             * @param {rankwise.Control.Returned.$Properties} message Returned message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Returned.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.value != null && $Object.hasOwnProperty.call(message, "value"))
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.value);
                if (message.pending != null && $Object.hasOwnProperty.call(message, "pending") && message.pending.length)
                    writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.pending);
                if (message.tallies != null && $Object.hasOwnProperty.call(message, "tallies") && message.tallies.length)
                    writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.tallies);
                if (message.newRequests != null && $Object.hasOwnProperty.call(message, "newRequests"))
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.newRequests);
                if (message.messageSurplus != null && $Object.hasOwnProperty.call(message, "messageSurplus"))
                    writer.uint32(/* id 5, wireType 1 =*/41).double(message.messageSurplus);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Returned message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Returned
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Returned & rankwise.Control.Returned.$Shape} Returned
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Returned.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Returned();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.value = reader.bytes();
                            message._value = "value";
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.pending = value;
                            else
                                delete message.pending;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.tallies = value;
                            else
                                delete message.tallies;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            message.newRequests = reader.uint32();
                            message._newRequests = "newRequests";
                            continue;
                        }
                    case 5: {
                            if (wireType !== 1)
                                break;
                            message.messageSurplus = reader.double();
                            message._messageSurplus = "messageSurplus";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Returned;
        })();

        Control.ExitCode = (function() {

            /**
             * Properties of an ExitCode.
             * @typedef {Object} rankwise.Control.ExitCode.$Properties
             * @property {number|null} [code] ExitCode code
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an ExitCode.
             * @memberof rankwise.Control
             * @interface IExitCode
             * @augments rankwise.Control.ExitCode.$Properties
             * @deprecated Use rankwise.Control.ExitCode.$Properties instead.
             */

            /**
             * Shape of an ExitCode.
             * @typedef {rankwise.Control.ExitCode.$Properties} rankwise.Control.ExitCode.$Shape
             */

            /**
             * Constructs a new ExitCode.
             * @memberof rankwise.Control
             * @classdesc Represents an ExitCode.
             * @constructor
             * @param {rankwise.Control.ExitCode.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const ExitCode = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * ExitCode code.
             * @member {number} code
             * @memberof rankwise.Control.ExitCode
             * @instance
             */
            ExitCode.prototype.code = 0;

            /**
             * Encodes the specified ExitCode message. Does not implicitly {@link rankwise.Control.ExitCode.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.ExitCode
             * @static
             * @param {rankwise.Control.ExitCode.$Properties} message ExitCode message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            ExitCode.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.code != null && $Object.hasOwnProperty.call(message, "code") && message.code !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.code);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an ExitCode message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.ExitCode
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.ExitCode & rankwise.Control.ExitCode.$Shape} ExitCode
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            ExitCode.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.ExitCode();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.code = value;
                            else
                                delete message.code;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return ExitCode;
        })();

        Control.Signalled = (function() {

            /**
             * Properties of a Signalled.
             * @typedef {Object} rankwise.Control.Signalled.$Properties
             * @property {string|null} [signal] Signalled signal
             * @property {boolean|null} [isUrgent] Signalled isUrgent
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Signalled.
             * @memberof rankwise.Control
             * @interface ISignalled
             * @augments rankwise.Control.Signalled.$Properties
             * @deprecated Use rankwise.Control.Signalled.$Properties instead.
             */

            /**
             * Shape of a Signalled.
             * @typedef {rankwise.Control.Signalled.$Properties} rankwise.Control.Signalled.$Shape
             */

            /**
             * Constructs a new Signalled.
             * @memberof rankwise.Control
             * @classdesc Represents a Signalled.
             * @constructor
             * @param {rankwise.Control.Signalled.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Signalled = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Signalled signal.
             * @member {string} signal
             * @memberof rankwise.Control.Signalled
             * @instance
             */
            Signalled.prototype.signal = "";

            /**
             * Signalled isUrgent.
             * @member {boolean} isUrgent
             * @memberof rankwise.Control.Signalled
             * @instance
             */
            Signalled.prototype.isUrgent = false;

            /**
             * Encodes the specified Signalled message. Does not implicitly {@link rankwise.Control.Signalled.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Signalled
             * @static
             * @param {rankwise.Control.Signalled.$Properties} message Signalled message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Signalled.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.signal != null && $Object.hasOwnProperty.call(message, "signal") && message.signal !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.signal);
                if (message.isUrgent != null && $Object.hasOwnProperty.call(message, "isUrgent") && message.isUrgent !== false)
                    writer.uint32(/* id 2, wireType 0 =*/16).bool(message.isUrgent);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Signalled message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Signalled
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Signalled & rankwise.Control.Signalled.$Shape} Signalled
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Signalled.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Signalled();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.signal = value;
                            else
                                delete message.signal;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.isUrgent = value;
                            else
                                delete message.isUrgent;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Signalled;
        })();

        Control.Failed = (function() {

            /**
             * Properties of a Failed.
             * @typedef {Object} rankwise.Control.Failed.$Properties
             * @property {string|null} [mishap] Failed mishap
             * @property {Uint8Array|null} [error] Failed error
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Failed.
             * @memberof rankwise.Control
             * @interface IFailed
             * @augments rankwise.Control.Failed.$Properties
             * @deprecated Use rankwise.Control.Failed.$Properties instead.
             */

            /**
             * Shape of a Failed.
             * @typedef {rankwise.Control.Failed.$Properties} rankwise.Control.Failed.$Shape
             */

            /**
             * Constructs a new Failed.
             * @memberof rankwise.Control
             * @classdesc Represents a Failed.
             * @constructor
             * @param {rankwise.Control.Failed.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Failed = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Failed mishap.
             * @member {string} mishap
             * @memberof rankwise.Control.Failed
             * @instance
             */
            Failed.prototype.mishap = "";

            /**
             * Failed error.
             * @member {Uint8Array} error
             * @memberof rankwise.Control.Failed
             * @instance
             */
            Failed.prototype.error = $util.newBuffer([]);

            /**
             * Encodes the specified Failed message. Does not implicitly {@link rankwise.Control.Failed.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Failed
             * @static
             * @param {rankwise.Control.Failed.$Properties} message Failed message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Failed.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.mishap != null && $Object.hasOwnProperty.call(message, "mishap") && message.mishap !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.mishap);
                if (message.error != null && $Object.hasOwnProperty.call(message, "error") && message.error.length)
                    writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.error);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Failed message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Failed
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Failed & rankwise.Control.Failed.$Shape} Failed
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Failed.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Failed();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.mishap = value;
                            else
                                delete message.mishap;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.error = value;
                            else
                                delete message.error;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Failed;
        })();

        Control.StatusReport = (function() {

            /**
             * Properties of a StatusReport.
             * @typedef {Object} rankwise.Control.StatusReport.$Properties
             * @property {number|null} [round] StatusReport round
             * @property {rankwise.Control.Status.$Properties|null} [status] StatusReport status
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a StatusReport.
             * @memberof rankwise.Control
             * @interface IStatusReport
             * @augments rankwise.Control.StatusReport.$Properties
             * @deprecated Use rankwise.Control.StatusReport.$Properties instead.
             */

            /**
             * Shape of a StatusReport.
             * @typedef {rankwise.Control.StatusReport.$Properties} rankwise.Control.StatusReport.$Shape
             */

            /**
             * Constructs a new StatusReport.
             * @memberof rankwise.Control
             * @classdesc Represents a StatusReport.
             * @constructor
             * @param {rankwise.Control.StatusReport.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const StatusReport = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * StatusReport round.
             * @member {number} round
             * @memberof rankwise.Control.StatusReport
             * @instance
             */
            StatusReport.prototype.round = 0;

            /**
             * StatusReport status.
             * @member {rankwise.Control.Status.$Properties|null|undefined} status
             * @memberof rankwise.Control.StatusReport
             * @instance
             */
            StatusReport.prototype.status = null;

            /**
             * Encodes the specified StatusReport message. Does not implicitly {@link rankwise.Control.StatusReport.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.StatusReport
             * @static
             * @param {rankwise.Control.StatusReport.$Properties} message StatusReport message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            StatusReport.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.round != null && $Object.hasOwnProperty.call(message, "round") && !$Object.is(message.round, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.round);
                if (message.status != null && $Object.hasOwnProperty.call(message, "status"))
                    $root.rankwise.Control.Status.encode(message.status, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a StatusReport message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.StatusReport
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.StatusReport & rankwise.Control.StatusReport.$Shape} StatusReport
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            StatusReport.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.StatusReport();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.round = value;
                            else
                                delete message.round;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.status = $root.rankwise.Control.Status.decode(reader, reader.size(), $undefined, _depth + 1, message.status);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return StatusReport;
        })();

        Control.Status = (function() {

            /**
             * Properties of a Status.
             * @typedef {Object} rankwise.Control.Status.$Properties
             * @property {number|null} [framesSent] Status framesSent
             * @property {number|null} [framesReceived] Status framesReceived
             * @property {number|null} [waiting] Status waiting
             * @property {Uint8Array|null} [details] Status details
             * @property {number|null} [newRequests] Status newRequests
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Status.
             * @memberof rankwise.Control
             * @interface IStatus
             * @augments rankwise.Control.Status.$Properties
             * @deprecated Use rankwise.Control.Status.$Properties instead.
             */

            /**
             * Shape of a Status.
             * @typedef {rankwise.Control.Status.$Properties} rankwise.Control.Status.$Shape
             */

            /**
             * Constructs a new Status.
             * @memberof rankwise.Control
             * @classdesc Represents a Status.
             * @constructor
             * @param {rankwise.Control.Status.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Status = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Status framesSent.
             * @member {number} framesSent
             * @memberof rankwise.Control.Status
             * @instance
             */
            Status.prototype.framesSent = 0;

            /**
             * Status framesReceived.
             * @member {number} framesReceived
             * @memberof rankwise.Control.Status
             * @instance
             */
            Status.prototype.framesReceived = 0;

            /**
             * Status waiting.
             * @member {number} waiting
             * @memberof rankwise.Control.Status
             * @instance
             */
            Status.prototype.waiting = 0;

            /**
             * Status details.
             * @member {Uint8Array|null|undefined} details
             * @memberof rankwise.Control.Status
             * @instance
             */
            Status.prototype.details = null;

            /**
             * Status newRequests.
             * @member {number|null|undefined} newRequests
             * @memberof rankwise.Control.Status
             * @instance
             */
            Status.prototype.newRequests = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Status.prototype, "_details", {
                get: $util.oneOfGetter($oneOfFields = ["details"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Status.prototype, "_newRequests", {
                get: $util.oneOfGetter($oneOfFields = ["newRequests"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Status message. Does not implicitly {@link rankwise.Control.Status.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Status
             * @static
             * @param {rankwise.Control.Status.$Properties} message Status message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Status.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.framesSent != null && $Object.hasOwnProperty.call(message, "framesSent") && !$Object.is(message.framesSent, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.framesSent);
                if (message.framesReceived != null && $Object.hasOwnProperty.call(message, "framesReceived") && !$Object.is(message.framesReceived, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.framesReceived);
                if (message.waiting != null && $Object.hasOwnProperty.call(message, "waiting") && message.waiting !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.waiting);
                if (message.details != null && $Object.hasOwnProperty.call(message, "details"))
                    writer.uint32(/* id 4, wireType 2 =*/34).bytes(message.details);
                if (message.newRequests != null && $Object.hasOwnProperty.call(message, "newRequests"))
                    writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.newRequests);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Status message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Status
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Status & rankwise.Control.Status.$Shape} Status
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Status.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Status();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.framesSent = value;
                            else
                                delete message.framesSent;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.framesReceived = value;
                            else
                                delete message.framesReceived;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.waiting = value;
                            else
                                delete message.waiting;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.details = reader.bytes();
                            message._details = "details";
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            message.newRequests = reader.uint32();
                            message._newRequests = "newRequests";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Status;
        })();

        Control.Trace = (function() {

            /**
             * Properties of a Trace.
             * @typedef {Object} rankwise.Control.Trace.$Properties
             * @property {Uint8Array|null} [batch] Trace batch
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Trace.
             * @memberof rankwise.Control
             * @interface ITrace
             * @augments rankwise.Control.Trace.$Properties
             * @deprecated Use rankwise.Control.Trace.$Properties instead.
             */

            /**
             * Shape of a Trace.
             * @typedef {rankwise.Control.Trace.$Properties} rankwise.Control.Trace.$Shape
             */

            /**
             * Constructs a new Trace.
             * @memberof rankwise.Control
             * @classdesc Represents a Trace.
             * @constructor
             * @param {rankwise.Control.Trace.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Trace = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Trace batch.
             * @member {Uint8Array} batch
             * @memberof rankwise.Control.Trace
             * @instance
             */
            Trace.prototype.batch = $util.newBuffer([]);

            /**
             * Encodes the specified Trace message. Does not implicitly {@link rankwise.Control.Trace.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Trace
             * @static
             * @param {rankwise.Control.Trace.$Properties} message Trace message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Trace.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.batch != null && $Object.hasOwnProperty.call(message, "batch") && message.batch.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.batch);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Trace message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Trace
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Trace & rankwise.Control.Trace.$Shape} Trace
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Trace.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Trace();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.batch = value;
                            else
                                delete message.batch;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Trace;
        })();

        Control.Wake = (function() {

            /**
             * Properties of a Wake.
             * @typedef {Object} rankwise.Control.Wake.$Properties
             * @property {number|null} [rank] Wake rank
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Wake.
             * @memberof rankwise.Control
             * @interface IWake
             * @augments rankwise.Control.Wake.$Properties
             * @deprecated Use rankwise.Control.Wake.$Properties instead.
             */

            /**
             * Shape of a Wake.
             * @typedef {rankwise.Control.Wake.$Properties} rankwise.Control.Wake.$Shape
             */

            /**
             * Constructs a new Wake.
             * @memberof rankwise.Control
             * @classdesc Represents a Wake.
             * @constructor
             * @param {rankwise.Control.Wake.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Wake = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Wake rank.
             * @member {number} rank
             * @memberof rankwise.Control.Wake
             * @instance
             */
            Wake.prototype.rank = 0;

            /**
             * Encodes the specified Wake message. Does not implicitly {@link rankwise.Control.Wake.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Wake
             * @static
             * @param {rankwise.Control.Wake.$Properties} message Wake message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Wake.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.rank != null && $Object.hasOwnProperty.call(message, "rank") && message.rank !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.rank);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Wake message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Wake
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Wake & rankwise.Control.Wake.$Shape} Wake
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Wake.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Wake();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.rank = value;
                            else
                                delete message.rank;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Wake;
        })();

        Control.Dismissal = (function() {

            /**
             * Properties of a Dismissal.
             * @typedef {Object} rankwise.Control.Dismissal.$Properties
             * @property {number|null} [exitStatus] Dismissal exitStatus
             * @property {string|null} [reason] Dismissal reason
             * @property {boolean|null} [isFinal] Dismissal isFinal
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Dismissal.
             * @memberof rankwise.Control
             * @interface IDismissal
             * @augments rankwise.Control.Dismissal.$Properties
             * @deprecated Use rankwise.Control.Dismissal.$Properties instead.
             */

            /**
             * Shape of a Dismissal.
             * @typedef {rankwise.Control.Dismissal.$Properties} rankwise.Control.Dismissal.$Shape
             */

            /**
             * Constructs a new Dismissal.
             * @memberof rankwise.Control
             * @classdesc Represents a Dismissal.
             * @constructor
             * @param {rankwise.Control.Dismissal.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Dismissal = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Dismissal exitStatus.
             * @member {number} exitStatus
             * @memberof rankwise.Control.Dismissal
             * @instance
             */
            Dismissal.prototype.exitStatus = 0;

            /**
             * Dismissal reason.
             * @member {string} reason
             * @memberof rankwise.Control.Dismissal
             * @instance
             */
            Dismissal.prototype.reason = "";

            /**
             * Dismissal isFinal.
             * @member {boolean} isFinal
             * @memberof rankwise.Control.Dismissal
             * @instance
             */
            Dismissal.prototype.isFinal = false;

            /**
             * Encodes the specified Dismissal message. Does not implicitly {@link rankwise.Control.Dismissal.verify|verify} messages.
             * @function encode
             * @memberof rankwise.Control.Dismissal
             * @static
             * @param {rankwise.Control.Dismissal.$Properties} message Dismissal message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Dismissal.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.exitStatus != null && $Object.hasOwnProperty.call(message, "exitStatus") && message.exitStatus !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.exitStatus);
                if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== "")
                    writer.uint32(/* id 2, wireType 2 =*/18).string(message.reason);
                if (message.isFinal != null && $Object.hasOwnProperty.call(message, "isFinal") && message.isFinal !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.isFinal);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Dismissal message from the specified reader or buffer.
             * @function decode
             * @memberof rankwise.Control.Dismissal
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {rankwise.Control.Dismissal & rankwise.Control.Dismissal.$Shape} Dismissal
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Dismissal.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.rankwise.Control.Dismissal();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.exitStatus = value;
                            else
                                delete message.exitStatus;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.reason = value;
                            else
                                delete message.reason;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.isFinal = value;
                            else
                                delete message.isFinal;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Dismissal;
        })();

        return Control;
    })();

    rankwise.FileReport = (function() {

        /**
         * Properties of a FileReport.
         * @typedef {Object} rankwise.FileReport.$Properties
         * @property {string|null} [path] FileReport path
         * @property {number|null} [byteLength] FileReport byteLength
         * @property {number|null} [modifiedMs] FileReport modifiedMs
         * @property {boolean|null} [isMissing] FileReport isMissing
         * @property {string|null} [damage] FileReport damage
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a FileReport.
         * @memberof rankwise
         * @interface IFileReport
         * @augments rankwise.FileReport.$Properties
         * @deprecated Use rankwise.FileReport.$Properties instead.
         */

        /**
         * Shape of a FileReport.
         * @typedef {rankwise.FileReport.$Properties} rankwise.FileReport.$Shape
         */

        /**
         * Constructs a new FileReport.
         * @memberof rankwise
         * @classdesc Represents a FileReport.
         * @constructor
         * @param {rankwise.FileReport.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const FileReport = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * FileReport path.
         * @member {string} path
         * @memberof rankwise.FileReport
         * @instance
         */
        FileReport.prototype.path = "";

        /**
         * FileReport byteLength.
         * @member {number} byteLength
         * @memberof rankwise.FileReport
         * @instance
         */
        FileReport.prototype.byteLength = 0;

        /**
         * FileReport modifiedMs.
         * @member {number} modifiedMs
         * @memberof rankwise.FileReport
         * @instance
         */
        FileReport.prototype.modifiedMs = 0;

        /**
         * FileReport isMissing.
         * @member {boolean} isMissing
         * @memberof rankwise.FileReport
         * @instance
         */
        FileReport.prototype.isMissing = false;

        /**
         * FileReport damage.
         * @member {string} damage
         * @memberof rankwise.FileReport
         * @instance
         */
        FileReport.prototype.damage = "";

        /**
         * Encodes the specified FileReport message. Does not implicitly {@link rankwise.FileReport.verify|verify} messages.
         * @function encode
         * @memberof rankwise.FileReport
         * @static
         * @param {rankwise.FileReport.$Properties} message FileReport message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        FileReport.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.path != null && $Object.hasOwnProperty.call(message, "path") && message.path !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.path);
            if (message.byteLength != null && $Object.hasOwnProperty.call(message, "byteLength") && !$Object.is(message.byteLength, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.byteLength);
            if (message.modifiedMs != null && $Object.hasOwnProperty.call(message, "modifiedMs") && !$Object.is(message.modifiedMs, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.modifiedMs);
            if (message.isMissing != null && $Object.hasOwnProperty.call(message, "isMissing") && message.isMissing !== false)
                writer.uint32(/* id 4, wireType 0 =*/32).bool(message.isMissing);
            if (message.damage != null && $Object.hasOwnProperty.call(message, "damage") && message.damage !== "")
                writer.uint32(/* id 15, wireType 2 =*/122).string(message.damage);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a FileReport message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.FileReport
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.FileReport & rankwise.FileReport.$Shape} FileReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        FileReport.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.FileReport();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.path = value;
                        else
                            delete message.path;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.byteLength = value;
                        else
                            delete message.byteLength;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.modifiedMs = value;
                        else
                            delete message.modifiedMs;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.isMissing = value;
                        else
                            delete message.isMissing;
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.damage = value;
                        else
                            delete message.damage;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return FileReport;
    })();

    rankwise.FileReports = (function() {

        /**
         * Properties of a FileReports.
         * @typedef {Object} rankwise.FileReports.$Properties
         * @property {Array.<rankwise.FileReport.$Properties>|null} [reports] FileReports reports
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a FileReports.
         * @memberof rankwise
         * @interface IFileReports
         * @augments rankwise.FileReports.$Properties
         * @deprecated Use rankwise.FileReports.$Properties instead.
         */

        /**
         * Shape of a FileReports.
         * @typedef {rankwise.FileReports.$Properties} rankwise.FileReports.$Shape
         */

        /**
         * Constructs a new FileReports.
         * @memberof rankwise
         * @classdesc Represents a FileReports.
         * @constructor
         * @param {rankwise.FileReports.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const FileReports = function (properties) {
            this.reports = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * FileReports reports.
         * @member {Array.<rankwise.FileReport.$Properties>} reports
         * @memberof rankwise.FileReports
         * @instance
         */
        FileReports.prototype.reports = $util.emptyArray;

        /**
         * Encodes the specified FileReports message. Does not implicitly {@link rankwise.FileReports.verify|verify} messages.
         * @function encode
         * @memberof rankwise.FileReports
         * @static
         * @param {rankwise.FileReports.$Properties} message FileReports message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        FileReports.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.reports != null && message.reports.length)
                for (let i = 0; i < message.reports.length; ++i)
                    $root.rankwise.FileReport.encode(message.reports[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a FileReports message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.FileReports
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.FileReports & rankwise.FileReports.$Shape} FileReports
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        FileReports.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.FileReports();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.reports && message.reports.length))
                            message.reports = [];
                        message.reports.push($root.rankwise.FileReport.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return FileReports;
    })();

    rankwise.FileReply = (function() {

        /**
         * Properties of a FileReply.
         * @typedef {Object} rankwise.FileReply.$Properties
         * @property {string|null} [temporaryPath] FileReply temporaryPath
         * @property {Array.<number>|null} [offsets] FileReply offsets
         * @property {boolean|null} [isSound] FileReply isSound
         * @property {string|null} [checkpointPath] FileReply checkpointPath
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a FileReply.
         * @memberof rankwise
         * @interface IFileReply
         * @augments rankwise.FileReply.$Properties
         * @deprecated Use rankwise.FileReply.$Properties instead.
         */

        /**
         * Shape of a FileReply.
         * @typedef {rankwise.FileReply.$Properties} rankwise.FileReply.$Shape
         */

        /**
         * Constructs a new FileReply.
         * @memberof rankwise
         * @classdesc Represents a FileReply.
         * @constructor
         * @param {rankwise.FileReply.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const FileReply = function (properties) {
            this.offsets = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * FileReply temporaryPath.
         * @member {string} temporaryPath
         * @memberof rankwise.FileReply
         * @instance
         */
        FileReply.prototype.temporaryPath = "";

        /**
         * FileReply offsets.
         * @member {Array.<number>} offsets
         * @memberof rankwise.FileReply
         * @instance
         */
        FileReply.prototype.offsets = $util.emptyArray;

        /**
         * FileReply isSound.
         * @member {boolean} isSound
         * @memberof rankwise.FileReply
         * @instance
         */
        FileReply.prototype.isSound = false;

        /**
         * FileReply checkpointPath.
         * @member {string} checkpointPath
         * @memberof rankwise.FileReply
         * @instance
         */
        FileReply.prototype.checkpointPath = "";

        /**
         * Encodes the specified FileReply message. Does not implicitly {@link rankwise.FileReply.verify|verify} messages.
         * @function encode
         * @memberof rankwise.FileReply
         * @static
         * @param {rankwise.FileReply.$Properties} message FileReply message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        FileReply.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.temporaryPath != null && $Object.hasOwnProperty.call(message, "temporaryPath") && message.temporaryPath !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.temporaryPath);
            if (message.offsets != null && message.offsets.length)
                writer.uint32(/* id 2, wireType 2 =*/18).doubles(message.offsets);
            if (message.isSound != null && $Object.hasOwnProperty.call(message, "isSound") && message.isSound !== false)
                writer.uint32(/* id 14, wireType 0 =*/112).bool(message.isSound);
            if (message.checkpointPath != null && $Object.hasOwnProperty.call(message, "checkpointPath") && message.checkpointPath !== "")
                writer.uint32(/* id 15, wireType 2 =*/122).string(message.checkpointPath);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a FileReply message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.FileReply
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.FileReply & rankwise.FileReply.$Shape} FileReply
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        FileReply.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.FileReply();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.temporaryPath = value;
                        else
                            delete message.temporaryPath;
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.offsets && message.offsets.length))
                                message.offsets = [];
                            reader.doubles(message.offsets);
                            continue;
                        }
                        if (wireType !== 1)
                            break;
                        if (!(message.offsets && message.offsets.length))
                            message.offsets = [];
                        message.offsets.push(reader.double());
                        continue;
                    }
                case 14: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.isSound = value;
                        else
                            delete message.isSound;
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.checkpointPath = value;
                        else
                            delete message.checkpointPath;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return FileReply;
    })();

    rankwise.Frame = (function() {

        /**
         * Properties of a Frame.
         * @typedef {Object} rankwise.Frame.$Properties
         * @property {rankwise.Envelope.$Properties|null} [envelope] Frame envelope
         * @property {rankwise.Offer.$Properties|null} [offer] Frame offer
         * @property {rankwise.ArenaHandle.$Properties|null} [arena] Frame arena
         * @property {rankwise.Credit.$Properties|null} [credit] Frame credit
         * @property {rankwise.Verdict.$Properties|null} [verdict] Frame verdict
         * @property {rankwise.Piece.$Properties|null} [piece] Frame piece
         * @property {rankwise.Failure.$Properties|null} [failure] Frame failure
         * @property {rankwise.PortSignal.$Properties|null} [portSignal] Frame portSignal
         * @property {rankwise.ChannelHeader.$Properties|null} [channel] Frame channel
         * @property {rankwise.ChunkHeader.$Properties|null} [chunk] Frame chunk
         * @property {rankwise.SectionHeader.$Properties|null} [section] Frame section
         * @property {rankwise.FragmentHeader.$Properties|null} [fragment] Frame fragment
         * @property {rankwise.MigrationHeader.$Properties|null} [migration] Frame migration
         * @property {rankwise.LengthCheck.$Properties|null} [lengthCheck] Frame lengthCheck
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Frame.
         * @memberof rankwise
         * @interface IFrame
         * @augments rankwise.Frame.$Properties
         * @deprecated Use rankwise.Frame.$Properties instead.
         */

        /**
         * Shape of a Frame.
         * @typedef {rankwise.Frame.$Properties} rankwise.Frame.$Shape
         */

        /**
         * Constructs a new Frame.
         * @memberof rankwise
         * @classdesc Represents a Frame.
         * @constructor
         * @param {rankwise.Frame.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Frame = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Frame envelope.
         * @member {rankwise.Envelope.$Properties|null|undefined} envelope
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.envelope = null;

        /**
         * Frame offer.
         * @member {rankwise.Offer.$Properties|null|undefined} offer
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.offer = null;

        /**
         * Frame arena.
         * @member {rankwise.ArenaHandle.$Properties|null|undefined} arena
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.arena = null;

        /**
         * Frame credit.
         * @member {rankwise.Credit.$Properties|null|undefined} credit
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.credit = null;

        /**
         * Frame verdict.
         * @member {rankwise.Verdict.$Properties|null|undefined} verdict
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.verdict = null;

        /**
         * Frame piece.
         * @member {rankwise.Piece.$Properties|null|undefined} piece
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.piece = null;

        /**
         * Frame failure.
         * @member {rankwise.Failure.$Properties|null|undefined} failure
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.failure = null;

        /**
         * Frame portSignal.
         * @member {rankwise.PortSignal.$Properties|null|undefined} portSignal
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.portSignal = null;

        /**
         * Frame channel.
         * @member {rankwise.ChannelHeader.$Properties|null|undefined} channel
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.channel = null;

        /**
         * Frame chunk.
         * @member {rankwise.ChunkHeader.$Properties|null|undefined} chunk
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.chunk = null;

        /**
         * Frame section.
         * @member {rankwise.SectionHeader.$Properties|null|undefined} section
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.section = null;

        /**
         * Frame fragment.
         * @member {rankwise.FragmentHeader.$Properties|null|undefined} fragment
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.fragment = null;

        /**
         * Frame migration.
         * @member {rankwise.MigrationHeader.$Properties|null|undefined} migration
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.migration = null;

        /**
         * Frame lengthCheck.
         * @member {rankwise.LengthCheck.$Properties|null|undefined} lengthCheck
         * @memberof rankwise.Frame
         * @instance
         */
        Frame.prototype.lengthCheck = null;

        /**
         * Encodes the specified Frame message. Does not implicitly {@link rankwise.Frame.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Frame
         * @static
         * @param {rankwise.Frame.$Properties} message Frame message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Frame.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.envelope != null && $Object.hasOwnProperty.call(message, "envelope"))
                $root.rankwise.Envelope.encode(message.envelope, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.offer != null && $Object.hasOwnProperty.call(message, "offer"))
                $root.rankwise.Offer.encode(message.offer, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.arena != null && $Object.hasOwnProperty.call(message, "arena"))
                $root.rankwise.ArenaHandle.encode(message.arena, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.credit != null && $Object.hasOwnProperty.call(message, "credit"))
                $root.rankwise.Credit.encode(message.credit, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.verdict != null && $Object.hasOwnProperty.call(message, "verdict"))
                $root.rankwise.Verdict.encode(message.verdict, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.piece != null && $Object.hasOwnProperty.call(message, "piece"))
                $root.rankwise.Piece.encode(message.piece, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
            if (message.failure != null && $Object.hasOwnProperty.call(message, "failure"))
                $root.rankwise.Failure.encode(message.failure, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
            if (message.portSignal != null && $Object.hasOwnProperty.call(message, "portSignal"))
                $root.rankwise.PortSignal.encode(message.portSignal, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
            if (message.channel != null && $Object.hasOwnProperty.call(message, "channel"))
                $root.rankwise.ChannelHeader.encode(message.channel, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
            if (message.chunk != null && $Object.hasOwnProperty.call(message, "chunk"))
                $root.rankwise.ChunkHeader.encode(message.chunk, writer.uint32(/* id 10, wireType 2 =*/82).fork(), _depth + 1).ldelim();
            if (message.section != null && $Object.hasOwnProperty.call(message, "section"))
                $root.rankwise.SectionHeader.encode(message.section, writer.uint32(/* id 11, wireType 2 =*/90).fork(), _depth + 1).ldelim();
            if (message.fragment != null && $Object.hasOwnProperty.call(message, "fragment"))
                $root.rankwise.FragmentHeader.encode(message.fragment, writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
            if (message.migration != null && $Object.hasOwnProperty.call(message, "migration"))
                $root.rankwise.MigrationHeader.encode(message.migration, writer.uint32(/* id 13, wireType 2 =*/106).fork(), _depth + 1).ldelim();
            if (message.lengthCheck != null && $Object.hasOwnProperty.call(message, "lengthCheck"))
                $root.rankwise.LengthCheck.encode(message.lengthCheck, writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Frame message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Frame
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Frame & rankwise.Frame.$Shape} Frame
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Frame.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Frame();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.envelope = $root.rankwise.Envelope.decode(reader, reader.size(), $undefined, _depth + 1, message.envelope);
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.offer = $root.rankwise.Offer.decode(reader, reader.size(), $undefined, _depth + 1, message.offer);
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.arena = $root.rankwise.ArenaHandle.decode(reader, reader.size(), $undefined, _depth + 1, message.arena);
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        message.credit = $root.rankwise.Credit.decode(reader, reader.size(), $undefined, _depth + 1, message.credit);
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.verdict = $root.rankwise.Verdict.decode(reader, reader.size(), $undefined, _depth + 1, message.verdict);
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.piece = $root.rankwise.Piece.decode(reader, reader.size(), $undefined, _depth + 1, message.piece);
                        continue;
                    }
                case 7: {
                        if (wireType !== 2)
                            break;
                        message.failure = $root.rankwise.Failure.decode(reader, reader.size(), $undefined, _depth + 1, message.failure);
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.portSignal = $root.rankwise.PortSignal.decode(reader, reader.size(), $undefined, _depth + 1, message.portSignal);
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        message.channel = $root.rankwise.ChannelHeader.decode(reader, reader.size(), $undefined, _depth + 1, message.channel);
                        continue;
                    }
                case 10: {
                        if (wireType !== 2)
                            break;
                        message.chunk = $root.rankwise.ChunkHeader.decode(reader, reader.size(), $undefined, _depth + 1, message.chunk);
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        message.section = $root.rankwise.SectionHeader.decode(reader, reader.size(), $undefined, _depth + 1, message.section);
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        message.fragment = $root.rankwise.FragmentHeader.decode(reader, reader.size(), $undefined, _depth + 1, message.fragment);
                        continue;
                    }
                case 13: {
                        if (wireType !== 2)
                            break;
                        message.migration = $root.rankwise.MigrationHeader.decode(reader, reader.size(), $undefined, _depth + 1, message.migration);
                        continue;
                    }
                case 14: {
                        if (wireType !== 2)
                            break;
                        message.lengthCheck = $root.rankwise.LengthCheck.decode(reader, reader.size(), $undefined, _depth + 1, message.lengthCheck);
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Frame;
    })();

    /**
     * Lane enum.
     * @name rankwise.Lane
     * @enum {number}
     * @property {number} LANE_POINT_TO_POINT=0 LANE_POINT_TO_POINT value
     * @property {number} LANE_COLLECTIVE=1 LANE_COLLECTIVE value
     * @property {number} LANE_EDGE=2 LANE_EDGE value
     * @property {number} LANE_COLLECTIVE_PORT=3 LANE_COLLECTIVE_PORT value
     */
    rankwise.Lane = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "LANE_POINT_TO_POINT"] = 0;
        values[valuesById[1] = "LANE_COLLECTIVE"] = 1;
        values[valuesById[2] = "LANE_EDGE"] = 2;
        values[valuesById[3] = "LANE_COLLECTIVE_PORT"] = 3;
        return values;
    })();

    /**
     * ValueType enum.
     * @name rankwise.ValueType
     * @enum {number}
     * @property {number} VALUE_TYPE_FLOAT64_ARRAY=0 VALUE_TYPE_FLOAT64_ARRAY value
     * @property {number} VALUE_TYPE_FLOAT32_ARRAY=1 VALUE_TYPE_FLOAT32_ARRAY value
     * @property {number} VALUE_TYPE_INT32_ARRAY=2 VALUE_TYPE_INT32_ARRAY value
     * @property {number} VALUE_TYPE_UINT32_ARRAY=3 VALUE_TYPE_UINT32_ARRAY value
     * @property {number} VALUE_TYPE_INT16_ARRAY=4 VALUE_TYPE_INT16_ARRAY value
     * @property {number} VALUE_TYPE_UINT16_ARRAY=5 VALUE_TYPE_UINT16_ARRAY value
     * @property {number} VALUE_TYPE_INT8_ARRAY=6 VALUE_TYPE_INT8_ARRAY value
     * @property {number} VALUE_TYPE_UINT8_ARRAY=7 VALUE_TYPE_UINT8_ARRAY value
     * @property {number} VALUE_TYPE_UINT8_CLAMPED_ARRAY=8 VALUE_TYPE_UINT8_CLAMPED_ARRAY value
     * @property {number} VALUE_TYPE_BIG_INT64_ARRAY=9 VALUE_TYPE_BIG_INT64_ARRAY value
     * @property {number} VALUE_TYPE_BIG_UINT64_ARRAY=10 VALUE_TYPE_BIG_UINT64_ARRAY value
     * @property {number} VALUE_TYPE_BUFFER=11 VALUE_TYPE_BUFFER value
     * @property {number} VALUE_TYPE_NUMBER=12 VALUE_TYPE_NUMBER value
     * @property {number} VALUE_TYPE_BIGINT=13 VALUE_TYPE_BIGINT value
     * @property {number} VALUE_TYPE_BOOLEAN=14 VALUE_TYPE_BOOLEAN value
     * @property {number} VALUE_TYPE_UNDEFINED=15 VALUE_TYPE_UNDEFINED value
     * @property {number} VALUE_TYPE_SERIALIZED=16 VALUE_TYPE_SERIALIZED value
     * @property {number} VALUE_TYPE_FLOAT16_ARRAY=17 VALUE_TYPE_FLOAT16_ARRAY value
     */
    rankwise.ValueType = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "VALUE_TYPE_FLOAT64_ARRAY"] = 0;
        values[valuesById[1] = "VALUE_TYPE_FLOAT32_ARRAY"] = 1;
        values[valuesById[2] = "VALUE_TYPE_INT32_ARRAY"] = 2;
        values[valuesById[3] = "VALUE_TYPE_UINT32_ARRAY"] = 3;
        values[valuesById[4] = "VALUE_TYPE_INT16_ARRAY"] = 4;
        values[valuesById[5] = "VALUE_TYPE_UINT16_ARRAY"] = 5;
        values[valuesById[6] = "VALUE_TYPE_INT8_ARRAY"] = 6;
        values[valuesById[7] = "VALUE_TYPE_UINT8_ARRAY"] = 7;
        values[valuesById[8] = "VALUE_TYPE_UINT8_CLAMPED_ARRAY"] = 8;
        values[valuesById[9] = "VALUE_TYPE_BIG_INT64_ARRAY"] = 9;
        values[valuesById[10] = "VALUE_TYPE_BIG_UINT64_ARRAY"] = 10;
        values[valuesById[11] = "VALUE_TYPE_BUFFER"] = 11;
        values[valuesById[12] = "VALUE_TYPE_NUMBER"] = 12;
        values[valuesById[13] = "VALUE_TYPE_BIGINT"] = 13;
        values[valuesById[14] = "VALUE_TYPE_BOOLEAN"] = 14;
        values[valuesById[15] = "VALUE_TYPE_UNDEFINED"] = 15;
        values[valuesById[16] = "VALUE_TYPE_SERIALIZED"] = 16;
        values[valuesById[17] = "VALUE_TYPE_FLOAT16_ARRAY"] = 17;
        return values;
    })();

    /**
     * Call enum.
     * @name rankwise.Call
     * @enum {number}
     * @property {number} CALL_NONE=0 CALL_NONE value
     * @property {number} CALL_BARRIER=1 CALL_BARRIER value
     * @property {number} CALL_BROADCAST=2 CALL_BROADCAST value
     * @property {number} CALL_SCATTER=3 CALL_SCATTER value
     * @property {number} CALL_GATHER=4 CALL_GATHER value
     * @property {number} CALL_ALL_GATHER=5 CALL_ALL_GATHER value
     * @property {number} CALL_ALL_TO_ALL=6 CALL_ALL_TO_ALL value
     * @property {number} CALL_REDUCE=7 CALL_REDUCE value
     * @property {number} CALL_ALL_REDUCE=8 CALL_ALL_REDUCE value
     * @property {number} CALL_SCAN=9 CALL_SCAN value
     * @property {number} CALL_EXCLUSIVE_SCAN=10 CALL_EXCLUSIVE_SCAN value
     * @property {number} CALL_REDUCE_SCATTER=11 CALL_REDUCE_SCATTER value
     * @property {number} CALL_SPLIT=12 CALL_SPLIT value
     * @property {number} CALL_DUP=13 CALL_DUP value
     * @property {number} CALL_CLOSE=14 CALL_CLOSE value
     * @property {number} CALL_CARTESIAN=15 CALL_CARTESIAN value
     * @property {number} CALL_SUB=16 CALL_SUB value
     * @property {number} CALL_NEIGHBOR_ALL_GATHER=17 CALL_NEIGHBOR_ALL_GATHER value
     * @property {number} CALL_NEIGHBOR_ALL_TO_ALL=18 CALL_NEIGHBOR_ALL_TO_ALL value
     * @property {number} CALL_BLOCK_EXCHANGE=19 CALL_BLOCK_EXCHANGE value
     * @property {number} CALL_BLOCK_GATHER=20 CALL_BLOCK_GATHER value
     * @property {number} CALL_BLOCK_SCATTER=21 CALL_BLOCK_SCATTER value
     * @property {number} CALL_SHUFFLE=22 CALL_SHUFFLE value
     * @property {number} CALL_BROADCASTER=23 CALL_BROADCASTER value
     * @property {number} CALL_BROADCASTER_CLOSE=24 CALL_BROADCASTER_CLOSE value
     * @property {number} CALL_SECTION=25 CALL_SECTION value
     * @property {number} CALL_SECTION_CLOSE=26 CALL_SECTION_CLOSE value
     * @property {number} CALL_SHUFFLE_TABLE=27 CALL_SHUFFLE_TABLE value
     * @property {number} CALL_ALL_TO_ALL_TABLES=28 CALL_ALL_TO_ALL_TABLES value
     * @property {number} CALL_SORT=80 CALL_SORT value
     * @property {number} CALL_MAP=81 CALL_MAP value
     * @property {number} CALL_CHECKPOINT=50 CALL_CHECKPOINT value
     * @property {number} CALL_RESTORE=51 CALL_RESTORE value
     * @property {number} CALL_GRAPH=70 CALL_GRAPH value
     * @property {number} CALL_BLOCK_SAVE=71 CALL_BLOCK_SAVE value
     * @property {number} CALL_BLOCK_LOAD=72 CALL_BLOCK_LOAD value
     * @property {number} CALL_WRITE_ORDERED=73 CALL_WRITE_ORDERED value
     * @property {number} CALL_SPLIT_BY_HOST=60 CALL_SPLIT_BY_HOST value
     * @property {number} CALL_SHARE=61 CALL_SHARE value
     * @property {number} CALL_ALLOC_SHARED=62 CALL_ALLOC_SHARED value
     * @property {number} CALL_WINDOW=63 CALL_WINDOW value
     * @property {number} CALL_WINDOW_FENCE=64 CALL_WINDOW_FENCE value
     * @property {number} CALL_WINDOW_CLOSE=65 CALL_WINDOW_CLOSE value
     */
    rankwise.Call = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "CALL_NONE"] = 0;
        values[valuesById[1] = "CALL_BARRIER"] = 1;
        values[valuesById[2] = "CALL_BROADCAST"] = 2;
        values[valuesById[3] = "CALL_SCATTER"] = 3;
        values[valuesById[4] = "CALL_GATHER"] = 4;
        values[valuesById[5] = "CALL_ALL_GATHER"] = 5;
        values[valuesById[6] = "CALL_ALL_TO_ALL"] = 6;
        values[valuesById[7] = "CALL_REDUCE"] = 7;
        values[valuesById[8] = "CALL_ALL_REDUCE"] = 8;
        values[valuesById[9] = "CALL_SCAN"] = 9;
        values[valuesById[10] = "CALL_EXCLUSIVE_SCAN"] = 10;
        values[valuesById[11] = "CALL_REDUCE_SCATTER"] = 11;
        values[valuesById[12] = "CALL_SPLIT"] = 12;
        values[valuesById[13] = "CALL_DUP"] = 13;
        values[valuesById[14] = "CALL_CLOSE"] = 14;
        values[valuesById[15] = "CALL_CARTESIAN"] = 15;
        values[valuesById[16] = "CALL_SUB"] = 16;
        values[valuesById[17] = "CALL_NEIGHBOR_ALL_GATHER"] = 17;
        values[valuesById[18] = "CALL_NEIGHBOR_ALL_TO_ALL"] = 18;
        values[valuesById[19] = "CALL_BLOCK_EXCHANGE"] = 19;
        values[valuesById[20] = "CALL_BLOCK_GATHER"] = 20;
        values[valuesById[21] = "CALL_BLOCK_SCATTER"] = 21;
        values[valuesById[22] = "CALL_SHUFFLE"] = 22;
        values[valuesById[23] = "CALL_BROADCASTER"] = 23;
        values[valuesById[24] = "CALL_BROADCASTER_CLOSE"] = 24;
        values[valuesById[25] = "CALL_SECTION"] = 25;
        values[valuesById[26] = "CALL_SECTION_CLOSE"] = 26;
        values[valuesById[27] = "CALL_SHUFFLE_TABLE"] = 27;
        values[valuesById[28] = "CALL_ALL_TO_ALL_TABLES"] = 28;
        values[valuesById[80] = "CALL_SORT"] = 80;
        values[valuesById[81] = "CALL_MAP"] = 81;
        values[valuesById[50] = "CALL_CHECKPOINT"] = 50;
        values[valuesById[51] = "CALL_RESTORE"] = 51;
        values[valuesById[70] = "CALL_GRAPH"] = 70;
        values[valuesById[71] = "CALL_BLOCK_SAVE"] = 71;
        values[valuesById[72] = "CALL_BLOCK_LOAD"] = 72;
        values[valuesById[73] = "CALL_WRITE_ORDERED"] = 73;
        values[valuesById[60] = "CALL_SPLIT_BY_HOST"] = 60;
        values[valuesById[61] = "CALL_SHARE"] = 61;
        values[valuesById[62] = "CALL_ALLOC_SHARED"] = 62;
        values[valuesById[63] = "CALL_WINDOW"] = 63;
        values[valuesById[64] = "CALL_WINDOW_FENCE"] = 64;
        values[valuesById[65] = "CALL_WINDOW_CLOSE"] = 65;
        return values;
    })();

    /**
     * Reducer enum.
     * @name rankwise.Reducer
     * @enum {number}
     * @property {number} REDUCER_NONE=0 REDUCER_NONE value
     * @property {number} REDUCER_SUM=1 REDUCER_SUM value
     * @property {number} REDUCER_PRODUCT=2 REDUCER_PRODUCT value
     * @property {number} REDUCER_MIN=3 REDUCER_MIN value
     * @property {number} REDUCER_MAX=4 REDUCER_MAX value
     * @property {number} REDUCER_AND=5 REDUCER_AND value
     * @property {number} REDUCER_OR=6 REDUCER_OR value
     * @property {number} REDUCER_XOR=7 REDUCER_XOR value
     * @property {number} REDUCER_FUNCTION=8 REDUCER_FUNCTION value
     * @property {number} REDUCER_LIST=9 REDUCER_LIST value
     * @property {number} REDUCER_CONCAT=10 REDUCER_CONCAT value
     * @property {number} REDUCER_STATISTICS=11 REDUCER_STATISTICS value
     */
    rankwise.Reducer = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "REDUCER_NONE"] = 0;
        values[valuesById[1] = "REDUCER_SUM"] = 1;
        values[valuesById[2] = "REDUCER_PRODUCT"] = 2;
        values[valuesById[3] = "REDUCER_MIN"] = 3;
        values[valuesById[4] = "REDUCER_MAX"] = 4;
        values[valuesById[5] = "REDUCER_AND"] = 5;
        values[valuesById[6] = "REDUCER_OR"] = 6;
        values[valuesById[7] = "REDUCER_XOR"] = 7;
        values[valuesById[8] = "REDUCER_FUNCTION"] = 8;
        values[valuesById[9] = "REDUCER_LIST"] = 9;
        values[valuesById[10] = "REDUCER_CONCAT"] = 10;
        values[valuesById[11] = "REDUCER_STATISTICS"] = 11;
        return values;
    })();

    rankwise.Envelope = (function() {

        /**
         * Properties of an Envelope.
         * @typedef {Object} rankwise.Envelope.$Properties
         * @property {number|null} [communicator] Envelope communicator
         * @property {number|null} [epoch] Envelope epoch
         * @property {number|null} [lane] Envelope lane
         * @property {number|null} [tag] Envelope tag
         * @property {number|null} [valueType] Envelope valueType
         * @property {number|null} [fingerprint] Envelope fingerprint
         * @property {number|null} [root] Envelope root
         * @property {number|null} [count] Envelope count
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Envelope.
         * @memberof rankwise
         * @interface IEnvelope
         * @augments rankwise.Envelope.$Properties
         * @deprecated Use rankwise.Envelope.$Properties instead.
         */

        /**
         * Shape of an Envelope.
         * @typedef {rankwise.Envelope.$Properties} rankwise.Envelope.$Shape
         */

        /**
         * Constructs a new Envelope.
         * @memberof rankwise
         * @classdesc Represents an Envelope.
         * @constructor
         * @param {rankwise.Envelope.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Envelope = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Envelope communicator.
         * @member {number} communicator
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.communicator = 0;

        /**
         * Envelope epoch.
         * @member {number} epoch
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.epoch = 0;

        /**
         * Envelope lane.
         * @member {number} lane
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.lane = 0;

        /**
         * Envelope tag.
         * @member {number} tag
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.tag = 0;

        /**
         * Envelope valueType.
         * @member {number} valueType
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.valueType = 0;

        /**
         * Envelope fingerprint.
         * @member {number} fingerprint
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.fingerprint = 0;

        /**
         * Envelope root.
         * @member {number} root
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.root = 0;

        /**
         * Envelope count.
         * @member {number} count
         * @memberof rankwise.Envelope
         * @instance
         */
        Envelope.prototype.count = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified Envelope message. Does not implicitly {@link rankwise.Envelope.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Envelope
         * @static
         * @param {rankwise.Envelope.$Properties} message Envelope message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Envelope.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.communicator);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.epoch);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).fixed32(message.lane);
            if (message.tag != null && $Object.hasOwnProperty.call(message, "tag") && message.tag !== 0)
                writer.uint32(/* id 4, wireType 5 =*/37).fixed32(message.tag);
            if (message.valueType != null && $Object.hasOwnProperty.call(message, "valueType") && message.valueType !== 0)
                writer.uint32(/* id 5, wireType 5 =*/45).fixed32(message.valueType);
            if (message.fingerprint != null && $Object.hasOwnProperty.call(message, "fingerprint") && message.fingerprint !== 0)
                writer.uint32(/* id 6, wireType 5 =*/53).fixed32(message.fingerprint);
            if (message.root != null && $Object.hasOwnProperty.call(message, "root") && message.root !== 0)
                writer.uint32(/* id 7, wireType 5 =*/61).sfixed32(message.root);
            if (message.count != null && $Object.hasOwnProperty.call(message, "count") && (typeof message.count === "object" ? message.count.low || message.count.high : message.count !== 0))
                writer.uint32(/* id 8, wireType 1 =*/65).fixed64(message.count);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Envelope message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Envelope
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Envelope & rankwise.Envelope.$Shape} Envelope
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Envelope.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Envelope();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                case 4: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.tag = value;
                        else
                            delete message.tag;
                        continue;
                    }
                case 5: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.valueType = value;
                        else
                            delete message.valueType;
                        continue;
                    }
                case 6: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.fingerprint = value;
                        else
                            delete message.fingerprint;
                        continue;
                    }
                case 7: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.root = value;
                        else
                            delete message.root;
                        continue;
                    }
                case 8: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.count = value;
                        else
                            delete message.count;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Envelope;
    })();

    rankwise.Offer = (function() {

        /**
         * Properties of an Offer.
         * @typedef {Object} rankwise.Offer.$Properties
         * @property {number|null} [transfer] Offer transfer
         * @property {number|null} [byteLength] Offer byteLength
         * @property {number|null} [ticketed] Offer ticketed
         * @property {number|null} [address] Offer address
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Offer.
         * @memberof rankwise
         * @interface IOffer
         * @augments rankwise.Offer.$Properties
         * @deprecated Use rankwise.Offer.$Properties instead.
         */

        /**
         * Shape of an Offer.
         * @typedef {rankwise.Offer.$Properties} rankwise.Offer.$Shape
         */

        /**
         * Constructs a new Offer.
         * @memberof rankwise
         * @classdesc Represents an Offer.
         * @constructor
         * @param {rankwise.Offer.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Offer = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Offer transfer.
         * @member {number} transfer
         * @memberof rankwise.Offer
         * @instance
         */
        Offer.prototype.transfer = 0;

        /**
         * Offer byteLength.
         * @member {number} byteLength
         * @memberof rankwise.Offer
         * @instance
         */
        Offer.prototype.byteLength = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Offer ticketed.
         * @member {number} ticketed
         * @memberof rankwise.Offer
         * @instance
         */
        Offer.prototype.ticketed = 0;

        /**
         * Offer address.
         * @member {number} address
         * @memberof rankwise.Offer
         * @instance
         */
        Offer.prototype.address = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified Offer message. Does not implicitly {@link rankwise.Offer.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Offer
         * @static
         * @param {rankwise.Offer.$Properties} message Offer message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Offer.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.transfer != null && $Object.hasOwnProperty.call(message, "transfer") && message.transfer !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.transfer);
            if (message.byteLength != null && $Object.hasOwnProperty.call(message, "byteLength") && (typeof message.byteLength === "object" ? message.byteLength.low || message.byteLength.high : message.byteLength !== 0))
                writer.uint32(/* id 2, wireType 1 =*/17).fixed64(message.byteLength);
            if (message.ticketed != null && $Object.hasOwnProperty.call(message, "ticketed") && message.ticketed !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).fixed32(message.ticketed);
            if (message.address != null && $Object.hasOwnProperty.call(message, "address") && (typeof message.address === "object" ? message.address.low || message.address.high : message.address !== 0))
                writer.uint32(/* id 4, wireType 1 =*/33).fixed64(message.address);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Offer message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Offer
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Offer & rankwise.Offer.$Shape} Offer
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Offer.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Offer();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.transfer = value;
                        else
                            delete message.transfer;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.byteLength = value;
                        else
                            delete message.byteLength;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.ticketed = value;
                        else
                            delete message.ticketed;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.address = value;
                        else
                            delete message.address;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Offer;
    })();

    rankwise.LengthCheck = (function() {

        /**
         * Properties of a LengthCheck.
         * @typedef {Object} rankwise.LengthCheck.$Properties
         * @property {number|null} [sum] LengthCheck sum
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a LengthCheck.
         * @memberof rankwise
         * @interface ILengthCheck
         * @augments rankwise.LengthCheck.$Properties
         * @deprecated Use rankwise.LengthCheck.$Properties instead.
         */

        /**
         * Shape of a LengthCheck.
         * @typedef {rankwise.LengthCheck.$Properties} rankwise.LengthCheck.$Shape
         */

        /**
         * Constructs a new LengthCheck.
         * @memberof rankwise
         * @classdesc Represents a LengthCheck.
         * @constructor
         * @param {rankwise.LengthCheck.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const LengthCheck = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * LengthCheck sum.
         * @member {number} sum
         * @memberof rankwise.LengthCheck
         * @instance
         */
        LengthCheck.prototype.sum = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified LengthCheck message. Does not implicitly {@link rankwise.LengthCheck.verify|verify} messages.
         * @function encode
         * @memberof rankwise.LengthCheck
         * @static
         * @param {rankwise.LengthCheck.$Properties} message LengthCheck message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        LengthCheck.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.sum != null && $Object.hasOwnProperty.call(message, "sum") && (typeof message.sum === "object" ? message.sum.low || message.sum.high : message.sum !== 0))
                writer.uint32(/* id 1, wireType 1 =*/9).fixed64(message.sum);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a LengthCheck message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.LengthCheck
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.LengthCheck & rankwise.LengthCheck.$Shape} LengthCheck
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        LengthCheck.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.LengthCheck();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.sum = value;
                        else
                            delete message.sum;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return LengthCheck;
    })();

    rankwise.ArenaHandle = (function() {

        /**
         * Properties of an ArenaHandle.
         * @typedef {Object} rankwise.ArenaHandle.$Properties
         * @property {number|null} [owner] ArenaHandle owner
         * @property {number|null} [arena] ArenaHandle arena
         * @property {number|null} [byteOffset] ArenaHandle byteOffset
         * @property {number|null} [byteLength] ArenaHandle byteLength
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an ArenaHandle.
         * @memberof rankwise
         * @interface IArenaHandle
         * @augments rankwise.ArenaHandle.$Properties
         * @deprecated Use rankwise.ArenaHandle.$Properties instead.
         */

        /**
         * Shape of an ArenaHandle.
         * @typedef {rankwise.ArenaHandle.$Properties} rankwise.ArenaHandle.$Shape
         */

        /**
         * Constructs a new ArenaHandle.
         * @memberof rankwise
         * @classdesc Represents an ArenaHandle.
         * @constructor
         * @param {rankwise.ArenaHandle.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ArenaHandle = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ArenaHandle owner.
         * @member {number} owner
         * @memberof rankwise.ArenaHandle
         * @instance
         */
        ArenaHandle.prototype.owner = 0;

        /**
         * ArenaHandle arena.
         * @member {number} arena
         * @memberof rankwise.ArenaHandle
         * @instance
         */
        ArenaHandle.prototype.arena = 0;

        /**
         * ArenaHandle byteOffset.
         * @member {number} byteOffset
         * @memberof rankwise.ArenaHandle
         * @instance
         */
        ArenaHandle.prototype.byteOffset = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * ArenaHandle byteLength.
         * @member {number} byteLength
         * @memberof rankwise.ArenaHandle
         * @instance
         */
        ArenaHandle.prototype.byteLength = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified ArenaHandle message. Does not implicitly {@link rankwise.ArenaHandle.verify|verify} messages.
         * @function encode
         * @memberof rankwise.ArenaHandle
         * @static
         * @param {rankwise.ArenaHandle.$Properties} message ArenaHandle message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        ArenaHandle.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.owner != null && $Object.hasOwnProperty.call(message, "owner") && message.owner !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.owner);
            if (message.arena != null && $Object.hasOwnProperty.call(message, "arena") && message.arena !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.arena);
            if (message.byteOffset != null && $Object.hasOwnProperty.call(message, "byteOffset") && (typeof message.byteOffset === "object" ? message.byteOffset.low || message.byteOffset.high : message.byteOffset !== 0))
                writer.uint32(/* id 3, wireType 1 =*/25).fixed64(message.byteOffset);
            if (message.byteLength != null && $Object.hasOwnProperty.call(message, "byteLength") && (typeof message.byteLength === "object" ? message.byteLength.low || message.byteLength.high : message.byteLength !== 0))
                writer.uint32(/* id 4, wireType 1 =*/33).fixed64(message.byteLength);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an ArenaHandle message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.ArenaHandle
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.ArenaHandle & rankwise.ArenaHandle.$Shape} ArenaHandle
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ArenaHandle.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.ArenaHandle();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.owner = value;
                        else
                            delete message.owner;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.arena = value;
                        else
                            delete message.arena;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.byteOffset = value;
                        else
                            delete message.byteOffset;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.byteLength = value;
                        else
                            delete message.byteLength;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return ArenaHandle;
    })();

    rankwise.Credit = (function() {

        /**
         * Properties of a Credit.
         * @typedef {Object} rankwise.Credit.$Properties
         * @property {number|null} [bytes] Credit bytes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Credit.
         * @memberof rankwise
         * @interface ICredit
         * @augments rankwise.Credit.$Properties
         * @deprecated Use rankwise.Credit.$Properties instead.
         */

        /**
         * Shape of a Credit.
         * @typedef {rankwise.Credit.$Properties} rankwise.Credit.$Shape
         */

        /**
         * Constructs a new Credit.
         * @memberof rankwise
         * @classdesc Represents a Credit.
         * @constructor
         * @param {rankwise.Credit.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Credit = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Credit bytes.
         * @member {number} bytes
         * @memberof rankwise.Credit
         * @instance
         */
        Credit.prototype.bytes = 0;

        /**
         * Encodes the specified Credit message. Does not implicitly {@link rankwise.Credit.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Credit
         * @static
         * @param {rankwise.Credit.$Properties} message Credit message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Credit.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.bytes != null && $Object.hasOwnProperty.call(message, "bytes") && message.bytes !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.bytes);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Credit message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Credit
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Credit & rankwise.Credit.$Shape} Credit
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Credit.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Credit();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.bytes = value;
                        else
                            delete message.bytes;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Credit;
    })();

    /**
     * Ruling enum.
     * @name rankwise.Ruling
     * @enum {number}
     * @property {number} RULING_TAKEN=0 RULING_TAKEN value
     * @property {number} RULING_WANTED=1 RULING_WANTED value
     * @property {number} RULING_WITHDRAW=2 RULING_WITHDRAW value
     * @property {number} RULING_WITHDRAWN=3 RULING_WITHDRAWN value
     * @property {number} RULING_GONE=4 RULING_GONE value
     * @property {number} RULING_REVOKED=5 RULING_REVOKED value
     */
    rankwise.Ruling = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "RULING_TAKEN"] = 0;
        values[valuesById[1] = "RULING_WANTED"] = 1;
        values[valuesById[2] = "RULING_WITHDRAW"] = 2;
        values[valuesById[3] = "RULING_WITHDRAWN"] = 3;
        values[valuesById[4] = "RULING_GONE"] = 4;
        values[valuesById[5] = "RULING_REVOKED"] = 5;
        return values;
    })();

    rankwise.Verdict = (function() {

        /**
         * Properties of a Verdict.
         * @typedef {Object} rankwise.Verdict.$Properties
         * @property {number|null} [transfer] Verdict transfer
         * @property {number|null} [ruling] Verdict ruling
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Verdict.
         * @memberof rankwise
         * @interface IVerdict
         * @augments rankwise.Verdict.$Properties
         * @deprecated Use rankwise.Verdict.$Properties instead.
         */

        /**
         * Shape of a Verdict.
         * @typedef {rankwise.Verdict.$Properties} rankwise.Verdict.$Shape
         */

        /**
         * Constructs a new Verdict.
         * @memberof rankwise
         * @classdesc Represents a Verdict.
         * @constructor
         * @param {rankwise.Verdict.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Verdict = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Verdict transfer.
         * @member {number} transfer
         * @memberof rankwise.Verdict
         * @instance
         */
        Verdict.prototype.transfer = 0;

        /**
         * Verdict ruling.
         * @member {number} ruling
         * @memberof rankwise.Verdict
         * @instance
         */
        Verdict.prototype.ruling = 0;

        /**
         * Encodes the specified Verdict message. Does not implicitly {@link rankwise.Verdict.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Verdict
         * @static
         * @param {rankwise.Verdict.$Properties} message Verdict message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Verdict.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.transfer != null && $Object.hasOwnProperty.call(message, "transfer") && message.transfer !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.transfer);
            if (message.ruling != null && $Object.hasOwnProperty.call(message, "ruling") && message.ruling !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.ruling);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Verdict message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Verdict
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Verdict & rankwise.Verdict.$Shape} Verdict
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Verdict.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Verdict();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.transfer = value;
                        else
                            delete message.transfer;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.ruling = value;
                        else
                            delete message.ruling;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Verdict;
    })();

    rankwise.Piece = (function() {

        /**
         * Properties of a Piece.
         * @typedef {Object} rankwise.Piece.$Properties
         * @property {number|null} [transfer] Piece transfer
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Piece.
         * @memberof rankwise
         * @interface IPiece
         * @augments rankwise.Piece.$Properties
         * @deprecated Use rankwise.Piece.$Properties instead.
         */

        /**
         * Shape of a Piece.
         * @typedef {rankwise.Piece.$Properties} rankwise.Piece.$Shape
         */

        /**
         * Constructs a new Piece.
         * @memberof rankwise
         * @classdesc Represents a Piece.
         * @constructor
         * @param {rankwise.Piece.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Piece = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Piece transfer.
         * @member {number} transfer
         * @memberof rankwise.Piece
         * @instance
         */
        Piece.prototype.transfer = 0;

        /**
         * Encodes the specified Piece message. Does not implicitly {@link rankwise.Piece.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Piece
         * @static
         * @param {rankwise.Piece.$Properties} message Piece message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Piece.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.transfer != null && $Object.hasOwnProperty.call(message, "transfer") && message.transfer !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.transfer);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Piece message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Piece
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Piece & rankwise.Piece.$Shape} Piece
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Piece.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Piece();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.transfer = value;
                        else
                            delete message.transfer;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Piece;
    })();

    /**
     * FailureKind enum.
     * @name rankwise.FailureKind
     * @enum {number}
     * @property {number} FAILURE_KIND_CALL=0 FAILURE_KIND_CALL value
     * @property {number} FAILURE_KIND_COMMUNICATOR=1 FAILURE_KIND_COMMUNICATOR value
     * @property {number} FAILURE_KIND_ROLL_CALL=2 FAILURE_KIND_ROLL_CALL value
     * @property {number} FAILURE_KIND_ARRIVED=3 FAILURE_KIND_ARRIVED value
     * @property {number} FAILURE_KIND_NOT_ARRIVED=4 FAILURE_KIND_NOT_ARRIVED value
     */
    rankwise.FailureKind = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "FAILURE_KIND_CALL"] = 0;
        values[valuesById[1] = "FAILURE_KIND_COMMUNICATOR"] = 1;
        values[valuesById[2] = "FAILURE_KIND_ROLL_CALL"] = 2;
        values[valuesById[3] = "FAILURE_KIND_ARRIVED"] = 3;
        values[valuesById[4] = "FAILURE_KIND_NOT_ARRIVED"] = 4;
        return values;
    })();

    rankwise.Failure = (function() {

        /**
         * Properties of a Failure.
         * @typedef {Object} rankwise.Failure.$Properties
         * @property {number|null} [communicator] Failure communicator
         * @property {number|null} [epoch] Failure epoch
         * @property {number|null} [sequence] Failure sequence
         * @property {number|null} [kind] Failure kind
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Failure.
         * @memberof rankwise
         * @interface IFailure
         * @augments rankwise.Failure.$Properties
         * @deprecated Use rankwise.Failure.$Properties instead.
         */

        /**
         * Shape of a Failure.
         * @typedef {rankwise.Failure.$Properties} rankwise.Failure.$Shape
         */

        /**
         * Constructs a new Failure.
         * @memberof rankwise
         * @classdesc Represents a Failure.
         * @constructor
         * @param {rankwise.Failure.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Failure = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Failure communicator.
         * @member {number} communicator
         * @memberof rankwise.Failure
         * @instance
         */
        Failure.prototype.communicator = 0;

        /**
         * Failure epoch.
         * @member {number} epoch
         * @memberof rankwise.Failure
         * @instance
         */
        Failure.prototype.epoch = 0;

        /**
         * Failure sequence.
         * @member {number} sequence
         * @memberof rankwise.Failure
         * @instance
         */
        Failure.prototype.sequence = 0;

        /**
         * Failure kind.
         * @member {number} kind
         * @memberof rankwise.Failure
         * @instance
         */
        Failure.prototype.kind = 0;

        /**
         * Encodes the specified Failure message. Does not implicitly {@link rankwise.Failure.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Failure
         * @static
         * @param {rankwise.Failure.$Properties} message Failure message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Failure.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.communicator);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.epoch);
            if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence") && message.sequence !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).fixed32(message.sequence);
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 4, wireType 5 =*/37).fixed32(message.kind);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Failure message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Failure
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Failure & rankwise.Failure.$Shape} Failure
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Failure.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Failure();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.sequence = value;
                        else
                            delete message.sequence;
                        continue;
                    }
                case 4: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Failure;
    })();

    rankwise.PortSignal = (function() {

        /**
         * Properties of a PortSignal.
         * @typedef {Object} rankwise.PortSignal.$Properties
         * @property {number|null} [communicator] PortSignal communicator
         * @property {number|null} [epoch] PortSignal epoch
         * @property {number|null} [lane] PortSignal lane
         * @property {number|null} [tag] PortSignal tag
         * @property {number|null} [opening] PortSignal opening
         * @property {number|null} [consumedBytes] PortSignal consumedBytes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a PortSignal.
         * @memberof rankwise
         * @interface IPortSignal
         * @augments rankwise.PortSignal.$Properties
         * @deprecated Use rankwise.PortSignal.$Properties instead.
         */

        /**
         * Shape of a PortSignal.
         * @typedef {rankwise.PortSignal.$Properties} rankwise.PortSignal.$Shape
         */

        /**
         * Constructs a new PortSignal.
         * @memberof rankwise
         * @classdesc Represents a PortSignal.
         * @constructor
         * @param {rankwise.PortSignal.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const PortSignal = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * PortSignal communicator.
         * @member {number} communicator
         * @memberof rankwise.PortSignal
         * @instance
         */
        PortSignal.prototype.communicator = 0;

        /**
         * PortSignal epoch.
         * @member {number} epoch
         * @memberof rankwise.PortSignal
         * @instance
         */
        PortSignal.prototype.epoch = 0;

        /**
         * PortSignal lane.
         * @member {number} lane
         * @memberof rankwise.PortSignal
         * @instance
         */
        PortSignal.prototype.lane = 0;

        /**
         * PortSignal tag.
         * @member {number} tag
         * @memberof rankwise.PortSignal
         * @instance
         */
        PortSignal.prototype.tag = 0;

        /**
         * PortSignal opening.
         * @member {number} opening
         * @memberof rankwise.PortSignal
         * @instance
         */
        PortSignal.prototype.opening = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * PortSignal consumedBytes.
         * @member {number} consumedBytes
         * @memberof rankwise.PortSignal
         * @instance
         */
        PortSignal.prototype.consumedBytes = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified PortSignal message. Does not implicitly {@link rankwise.PortSignal.verify|verify} messages.
         * @function encode
         * @memberof rankwise.PortSignal
         * @static
         * @param {rankwise.PortSignal.$Properties} message PortSignal message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        PortSignal.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.communicator);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && message.epoch !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.epoch);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).fixed32(message.lane);
            if (message.tag != null && $Object.hasOwnProperty.call(message, "tag") && message.tag !== 0)
                writer.uint32(/* id 4, wireType 5 =*/37).fixed32(message.tag);
            if (message.opening != null && $Object.hasOwnProperty.call(message, "opening") && (typeof message.opening === "object" ? message.opening.low || message.opening.high : message.opening !== 0))
                writer.uint32(/* id 5, wireType 1 =*/41).fixed64(message.opening);
            if (message.consumedBytes != null && $Object.hasOwnProperty.call(message, "consumedBytes") && (typeof message.consumedBytes === "object" ? message.consumedBytes.low || message.consumedBytes.high : message.consumedBytes !== 0))
                writer.uint32(/* id 6, wireType 1 =*/49).fixed64(message.consumedBytes);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a PortSignal message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.PortSignal
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.PortSignal & rankwise.PortSignal.$Shape} PortSignal
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        PortSignal.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.PortSignal();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                case 4: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.tag = value;
                        else
                            delete message.tag;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.opening = value;
                        else
                            delete message.opening;
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.consumedBytes = value;
                        else
                            delete message.consumedBytes;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return PortSignal;
    })();

    /**
     * SectionKind enum.
     * @name rankwise.SectionKind
     * @enum {number}
     * @property {number} SECTION_KIND_NONE=0 SECTION_KIND_NONE value
     * @property {number} SECTION_KIND_SUBMIT=1 SECTION_KIND_SUBMIT value
     * @property {number} SECTION_KIND_MULTICAST=2 SECTION_KIND_MULTICAST value
     * @property {number} SECTION_KIND_ACKNOWLEDGE=3 SECTION_KIND_ACKNOWLEDGE value
     * @property {number} SECTION_KIND_DELIVERED=4 SECTION_KIND_DELIVERED value
     * @property {number} SECTION_KIND_FRAGMENT=5 SECTION_KIND_FRAGMENT value
     * @property {number} SECTION_KIND_PROGRESS=6 SECTION_KIND_PROGRESS value
     * @property {number} SECTION_KIND_COMBINE=7 SECTION_KIND_COMBINE value
     * @property {number} SECTION_KIND_RESULT=8 SECTION_KIND_RESULT value
     * @property {number} SECTION_KIND_STIR=9 SECTION_KIND_STIR value
     * @property {number} SECTION_KIND_SEAL=10 SECTION_KIND_SEAL value
     * @property {number} SECTION_KIND_BACKLOG=11 SECTION_KIND_BACKLOG value
     * @property {number} SECTION_KIND_CURSORS=12 SECTION_KIND_CURSORS value
     * @property {number} SECTION_KIND_MEMBER=13 SECTION_KIND_MEMBER value
     * @property {number} SECTION_KIND_HANDED_OVER=14 SECTION_KIND_HANDED_OVER value
     * @property {number} SECTION_KIND_TAKEN_OVER=15 SECTION_KIND_TAKEN_OVER value
     * @property {number} SECTION_KIND_REMAINDER=16 SECTION_KIND_REMAINDER value
     * @property {number} SECTION_KIND_SEALED=17 SECTION_KIND_SEALED value
     * @property {number} SECTION_KIND_CROWN=18 SECTION_KIND_CROWN value
     * @property {number} SECTION_KIND_INSTALL=19 SECTION_KIND_INSTALL value
     * @property {number} SECTION_KIND_PROBE=20 SECTION_KIND_PROBE value
     * @property {number} SECTION_KIND_CONFIRM=21 SECTION_KIND_CONFIRM value
     * @property {number} SECTION_KIND_VOTE=22 SECTION_KIND_VOTE value
     * @property {number} SECTION_KIND_FINISH=23 SECTION_KIND_FINISH value
     * @property {number} SECTION_KIND_EXCUSE=24 SECTION_KIND_EXCUSE value
     * @property {number} SECTION_KIND_EXCUSED=25 SECTION_KIND_EXCUSED value
     */
    rankwise.SectionKind = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "SECTION_KIND_NONE"] = 0;
        values[valuesById[1] = "SECTION_KIND_SUBMIT"] = 1;
        values[valuesById[2] = "SECTION_KIND_MULTICAST"] = 2;
        values[valuesById[3] = "SECTION_KIND_ACKNOWLEDGE"] = 3;
        values[valuesById[4] = "SECTION_KIND_DELIVERED"] = 4;
        values[valuesById[5] = "SECTION_KIND_FRAGMENT"] = 5;
        values[valuesById[6] = "SECTION_KIND_PROGRESS"] = 6;
        values[valuesById[7] = "SECTION_KIND_COMBINE"] = 7;
        values[valuesById[8] = "SECTION_KIND_RESULT"] = 8;
        values[valuesById[9] = "SECTION_KIND_STIR"] = 9;
        values[valuesById[10] = "SECTION_KIND_SEAL"] = 10;
        values[valuesById[11] = "SECTION_KIND_BACKLOG"] = 11;
        values[valuesById[12] = "SECTION_KIND_CURSORS"] = 12;
        values[valuesById[13] = "SECTION_KIND_MEMBER"] = 13;
        values[valuesById[14] = "SECTION_KIND_HANDED_OVER"] = 14;
        values[valuesById[15] = "SECTION_KIND_TAKEN_OVER"] = 15;
        values[valuesById[16] = "SECTION_KIND_REMAINDER"] = 16;
        values[valuesById[17] = "SECTION_KIND_SEALED"] = 17;
        values[valuesById[18] = "SECTION_KIND_CROWN"] = 18;
        values[valuesById[19] = "SECTION_KIND_INSTALL"] = 19;
        values[valuesById[20] = "SECTION_KIND_PROBE"] = 20;
        values[valuesById[21] = "SECTION_KIND_CONFIRM"] = 21;
        values[valuesById[22] = "SECTION_KIND_VOTE"] = 22;
        values[valuesById[23] = "SECTION_KIND_FINISH"] = 23;
        values[valuesById[24] = "SECTION_KIND_EXCUSE"] = 24;
        values[valuesById[25] = "SECTION_KIND_EXCUSED"] = 25;
        return values;
    })();

    rankwise.SectionHeader = (function() {

        /**
         * Properties of a SectionHeader.
         * @typedef {Object} rankwise.SectionHeader.$Properties
         * @property {number|null} [kind] SectionHeader kind
         * @property {number|null} [epoch] SectionHeader epoch
         * @property {number|null} [sender] SectionHeader sender
         * @property {number|null} [sequence] SectionHeader sequence
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionHeader.
         * @memberof rankwise
         * @interface ISectionHeader
         * @augments rankwise.SectionHeader.$Properties
         * @deprecated Use rankwise.SectionHeader.$Properties instead.
         */

        /**
         * Shape of a SectionHeader.
         * @typedef {rankwise.SectionHeader.$Properties} rankwise.SectionHeader.$Shape
         */

        /**
         * Constructs a new SectionHeader.
         * @memberof rankwise
         * @classdesc Represents a SectionHeader.
         * @constructor
         * @param {rankwise.SectionHeader.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionHeader = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionHeader kind.
         * @member {number} kind
         * @memberof rankwise.SectionHeader
         * @instance
         */
        SectionHeader.prototype.kind = 0;

        /**
         * SectionHeader epoch.
         * @member {number} epoch
         * @memberof rankwise.SectionHeader
         * @instance
         */
        SectionHeader.prototype.epoch = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * SectionHeader sender.
         * @member {number} sender
         * @memberof rankwise.SectionHeader
         * @instance
         */
        SectionHeader.prototype.sender = 0;

        /**
         * SectionHeader sequence.
         * @member {number} sequence
         * @memberof rankwise.SectionHeader
         * @instance
         */
        SectionHeader.prototype.sequence = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified SectionHeader message. Does not implicitly {@link rankwise.SectionHeader.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionHeader
         * @static
         * @param {rankwise.SectionHeader.$Properties} message SectionHeader message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionHeader.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 5 =*/13).fixed32(message.kind);
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && (typeof message.epoch === "object" ? message.epoch.low || message.epoch.high : message.epoch !== 0))
                writer.uint32(/* id 2, wireType 1 =*/17).fixed64(message.epoch);
            if (message.sender != null && $Object.hasOwnProperty.call(message, "sender") && message.sender !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).fixed32(message.sender);
            if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence") && (typeof message.sequence === "object" ? message.sequence.low || message.sequence.high : message.sequence !== 0))
                writer.uint32(/* id 4, wireType 1 =*/33).fixed64(message.sequence);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionHeader message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionHeader
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionHeader & rankwise.SectionHeader.$Shape} SectionHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionHeader.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionHeader();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.sender = value;
                        else
                            delete message.sender;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.sequence = value;
                        else
                            delete message.sequence;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionHeader;
    })();

    rankwise.FragmentHeader = (function() {

        /**
         * Properties of a FragmentHeader.
         * @typedef {Object} rankwise.FragmentHeader.$Properties
         * @property {number|null} [round] FragmentHeader round
         * @property {number|null} [index] FragmentHeader index
         * @property {number|null} [members] FragmentHeader members
         * @property {number|null} [reducer] FragmentHeader reducer
         * @property {number|null} [valueType] FragmentHeader valueType
         * @property {number|null} [length] FragmentHeader length
         * @property {number|null} [contributor] FragmentHeader contributor
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a FragmentHeader.
         * @memberof rankwise
         * @interface IFragmentHeader
         * @augments rankwise.FragmentHeader.$Properties
         * @deprecated Use rankwise.FragmentHeader.$Properties instead.
         */

        /**
         * Shape of a FragmentHeader.
         * @typedef {rankwise.FragmentHeader.$Properties} rankwise.FragmentHeader.$Shape
         */

        /**
         * Constructs a new FragmentHeader.
         * @memberof rankwise
         * @classdesc Represents a FragmentHeader.
         * @constructor
         * @param {rankwise.FragmentHeader.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const FragmentHeader = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * FragmentHeader round.
         * @member {number} round
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.round = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * FragmentHeader index.
         * @member {number} index
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.index = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * FragmentHeader members.
         * @member {number} members
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.members = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * FragmentHeader reducer.
         * @member {number} reducer
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.reducer = 0;

        /**
         * FragmentHeader valueType.
         * @member {number} valueType
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.valueType = 0;

        /**
         * FragmentHeader length.
         * @member {number} length
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.length = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * FragmentHeader contributor.
         * @member {number} contributor
         * @memberof rankwise.FragmentHeader
         * @instance
         */
        FragmentHeader.prototype.contributor = 0;

        /**
         * Encodes the specified FragmentHeader message. Does not implicitly {@link rankwise.FragmentHeader.verify|verify} messages.
         * @function encode
         * @memberof rankwise.FragmentHeader
         * @static
         * @param {rankwise.FragmentHeader.$Properties} message FragmentHeader message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        FragmentHeader.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.round != null && $Object.hasOwnProperty.call(message, "round") && (typeof message.round === "object" ? message.round.low || message.round.high : message.round !== 0))
                writer.uint32(/* id 1, wireType 1 =*/9).fixed64(message.round);
            if (message.index != null && $Object.hasOwnProperty.call(message, "index") && (typeof message.index === "object" ? message.index.low || message.index.high : message.index !== 0))
                writer.uint32(/* id 2, wireType 1 =*/17).fixed64(message.index);
            if (message.members != null && $Object.hasOwnProperty.call(message, "members") && (typeof message.members === "object" ? message.members.low || message.members.high : message.members !== 0))
                writer.uint32(/* id 3, wireType 1 =*/25).fixed64(message.members);
            if (message.reducer != null && $Object.hasOwnProperty.call(message, "reducer") && message.reducer !== 0)
                writer.uint32(/* id 4, wireType 5 =*/37).fixed32(message.reducer);
            if (message.valueType != null && $Object.hasOwnProperty.call(message, "valueType") && message.valueType !== 0)
                writer.uint32(/* id 5, wireType 5 =*/45).sfixed32(message.valueType);
            if (message.length != null && $Object.hasOwnProperty.call(message, "length") && (typeof message.length === "object" ? message.length.low || message.length.high : message.length !== 0))
                writer.uint32(/* id 6, wireType 1 =*/49).fixed64(message.length);
            if (message.contributor != null && $Object.hasOwnProperty.call(message, "contributor") && message.contributor !== 0)
                writer.uint32(/* id 7, wireType 5 =*/61).fixed32(message.contributor);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a FragmentHeader message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.FragmentHeader
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.FragmentHeader & rankwise.FragmentHeader.$Shape} FragmentHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        FragmentHeader.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.FragmentHeader();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.round = value;
                        else
                            delete message.round;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.index = value;
                        else
                            delete message.index;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.members = value;
                        else
                            delete message.members;
                        continue;
                    }
                case 4: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.reducer = value;
                        else
                            delete message.reducer;
                        continue;
                    }
                case 5: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.sfixed32())
                            message.valueType = value;
                        else
                            delete message.valueType;
                        continue;
                    }
                case 6: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.length = value;
                        else
                            delete message.length;
                        continue;
                    }
                case 7: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.contributor = value;
                        else
                            delete message.contributor;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return FragmentHeader;
    })();

    rankwise.MigrationHeader = (function() {

        /**
         * Properties of a MigrationHeader.
         * @typedef {Object} rankwise.MigrationHeader.$Properties
         * @property {number|null} [member] MigrationHeader member
         * @property {number|null} [from] MigrationHeader from
         * @property {number|null} [to] MigrationHeader to
         * @property {number|null} [round] MigrationHeader round
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a MigrationHeader.
         * @memberof rankwise
         * @interface IMigrationHeader
         * @augments rankwise.MigrationHeader.$Properties
         * @deprecated Use rankwise.MigrationHeader.$Properties instead.
         */

        /**
         * Shape of a MigrationHeader.
         * @typedef {rankwise.MigrationHeader.$Properties} rankwise.MigrationHeader.$Shape
         */

        /**
         * Constructs a new MigrationHeader.
         * @memberof rankwise
         * @classdesc Represents a MigrationHeader.
         * @constructor
         * @param {rankwise.MigrationHeader.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const MigrationHeader = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * MigrationHeader member.
         * @member {number} member
         * @memberof rankwise.MigrationHeader
         * @instance
         */
        MigrationHeader.prototype.member = 0;

        /**
         * MigrationHeader from.
         * @member {number} from
         * @memberof rankwise.MigrationHeader
         * @instance
         */
        MigrationHeader.prototype.from = 0;

        /**
         * MigrationHeader to.
         * @member {number} to
         * @memberof rankwise.MigrationHeader
         * @instance
         */
        MigrationHeader.prototype.to = 0;

        /**
         * MigrationHeader round.
         * @member {number} round
         * @memberof rankwise.MigrationHeader
         * @instance
         */
        MigrationHeader.prototype.round = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Encodes the specified MigrationHeader message. Does not implicitly {@link rankwise.MigrationHeader.verify|verify} messages.
         * @function encode
         * @memberof rankwise.MigrationHeader
         * @static
         * @param {rankwise.MigrationHeader.$Properties} message MigrationHeader message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        MigrationHeader.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.member != null && $Object.hasOwnProperty.call(message, "member") && !$Object.is(message.member, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.member);
            if (message.from != null && $Object.hasOwnProperty.call(message, "from") && message.from !== 0)
                writer.uint32(/* id 2, wireType 5 =*/21).fixed32(message.from);
            if (message.to != null && $Object.hasOwnProperty.call(message, "to") && message.to !== 0)
                writer.uint32(/* id 3, wireType 5 =*/29).fixed32(message.to);
            if (message.round != null && $Object.hasOwnProperty.call(message, "round") && (typeof message.round === "object" ? message.round.low || message.round.high : message.round !== 0))
                writer.uint32(/* id 4, wireType 1 =*/33).fixed64(message.round);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a MigrationHeader message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.MigrationHeader
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.MigrationHeader & rankwise.MigrationHeader.$Shape} MigrationHeader
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        MigrationHeader.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.MigrationHeader();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.member = value;
                        else
                            delete message.member;
                        continue;
                    }
                case 2: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.from = value;
                        else
                            delete message.from;
                        continue;
                    }
                case 3: {
                        if (wireType !== 5)
                            break;
                        if (value = reader.fixed32())
                            message.to = value;
                        else
                            delete message.to;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.round = value;
                        else
                            delete message.round;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return MigrationHeader;
    })();

    rankwise.SectionSetup = (function() {

        /**
         * Properties of a SectionSetup.
         * @typedef {Object} rankwise.SectionSetup.$Properties
         * @property {number|null} [root] SectionSetup root
         * @property {number|null} [branching] SectionSetup branching
         * @property {number|null} [fragmentBytes] SectionSetup fragmentBytes
         * @property {Array.<number>|null} [members] SectionSetup members
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionSetup.
         * @memberof rankwise
         * @interface ISectionSetup
         * @augments rankwise.SectionSetup.$Properties
         * @deprecated Use rankwise.SectionSetup.$Properties instead.
         */

        /**
         * Shape of a SectionSetup.
         * @typedef {rankwise.SectionSetup.$Properties} rankwise.SectionSetup.$Shape
         */

        /**
         * Constructs a new SectionSetup.
         * @memberof rankwise
         * @classdesc Represents a SectionSetup.
         * @constructor
         * @param {rankwise.SectionSetup.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionSetup = function (properties) {
            this.members = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionSetup root.
         * @member {number} root
         * @memberof rankwise.SectionSetup
         * @instance
         */
        SectionSetup.prototype.root = 0;

        /**
         * SectionSetup branching.
         * @member {number} branching
         * @memberof rankwise.SectionSetup
         * @instance
         */
        SectionSetup.prototype.branching = 0;

        /**
         * SectionSetup fragmentBytes.
         * @member {number} fragmentBytes
         * @memberof rankwise.SectionSetup
         * @instance
         */
        SectionSetup.prototype.fragmentBytes = 0;

        /**
         * SectionSetup members.
         * @member {Array.<number>} members
         * @memberof rankwise.SectionSetup
         * @instance
         */
        SectionSetup.prototype.members = $util.emptyArray;

        /**
         * Encodes the specified SectionSetup message. Does not implicitly {@link rankwise.SectionSetup.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionSetup
         * @static
         * @param {rankwise.SectionSetup.$Properties} message SectionSetup message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionSetup.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.root != null && $Object.hasOwnProperty.call(message, "root") && message.root !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.root);
            if (message.branching != null && $Object.hasOwnProperty.call(message, "branching") && message.branching !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.branching);
            if (message.fragmentBytes != null && $Object.hasOwnProperty.call(message, "fragmentBytes") && !$Object.is(message.fragmentBytes, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.fragmentBytes);
            if (message.members != null && message.members.length)
                writer.uint32(/* id 4, wireType 2 =*/34).doubles(message.members);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionSetup message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionSetup
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionSetup & rankwise.SectionSetup.$Shape} SectionSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionSetup.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionSetup();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.root = value;
                        else
                            delete message.root;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.branching = value;
                        else
                            delete message.branching;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.fragmentBytes = value;
                        else
                            delete message.fragmentBytes;
                        continue;
                    }
                case 4: {
                        if (wireType === 2) {
                            if (!(message.members && message.members.length))
                                message.members = [];
                            reader.doubles(message.members);
                            continue;
                        }
                        if (wireType !== 1)
                            break;
                        if (!(message.members && message.members.length))
                            message.members = [];
                        message.members.push(reader.double());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionSetup;
    })();

    rankwise.SectionCursors = (function() {

        /**
         * Properties of a SectionCursors.
         * @typedef {Object} rankwise.SectionCursors.$Properties
         * @property {Array.<number>|null} [senders] SectionCursors senders
         * @property {Array.<number>|null} [sequences] SectionCursors sequences
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionCursors.
         * @memberof rankwise
         * @interface ISectionCursors
         * @augments rankwise.SectionCursors.$Properties
         * @deprecated Use rankwise.SectionCursors.$Properties instead.
         */

        /**
         * Shape of a SectionCursors.
         * @typedef {rankwise.SectionCursors.$Properties} rankwise.SectionCursors.$Shape
         */

        /**
         * Constructs a new SectionCursors.
         * @memberof rankwise
         * @classdesc Represents a SectionCursors.
         * @constructor
         * @param {rankwise.SectionCursors.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionCursors = function (properties) {
            this.senders = [];
            this.sequences = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionCursors senders.
         * @member {Array.<number>} senders
         * @memberof rankwise.SectionCursors
         * @instance
         */
        SectionCursors.prototype.senders = $util.emptyArray;

        /**
         * SectionCursors sequences.
         * @member {Array.<number>} sequences
         * @memberof rankwise.SectionCursors
         * @instance
         */
        SectionCursors.prototype.sequences = $util.emptyArray;

        /**
         * Encodes the specified SectionCursors message. Does not implicitly {@link rankwise.SectionCursors.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionCursors
         * @static
         * @param {rankwise.SectionCursors.$Properties} message SectionCursors message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionCursors.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.senders != null && message.senders.length)
                writer.uint32(/* id 1, wireType 2 =*/10).uint32s(message.senders);
            if (message.sequences != null && message.sequences.length)
                writer.uint32(/* id 2, wireType 2 =*/18).doubles(message.sequences);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionCursors message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionCursors
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionCursors & rankwise.SectionCursors.$Shape} SectionCursors
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionCursors.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionCursors();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType === 2) {
                            if (!(message.senders && message.senders.length))
                                message.senders = [];
                            reader.uint32s(message.senders);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.senders && message.senders.length))
                            message.senders = [];
                        message.senders.push(reader.uint32());
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.sequences && message.sequences.length))
                                message.sequences = [];
                            reader.doubles(message.sequences);
                            continue;
                        }
                        if (wireType !== 1)
                            break;
                        if (!(message.sequences && message.sequences.length))
                            message.sequences = [];
                        message.sequences.push(reader.double());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionCursors;
    })();

    rankwise.SectionHosts = (function() {

        /**
         * Properties of a SectionHosts.
         * @typedef {Object} rankwise.SectionHosts.$Properties
         * @property {Array.<number>|null} [ranks] SectionHosts ranks
         * @property {Array.<number>|null} [floors] SectionHosts floors
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionHosts.
         * @memberof rankwise
         * @interface ISectionHosts
         * @augments rankwise.SectionHosts.$Properties
         * @deprecated Use rankwise.SectionHosts.$Properties instead.
         */

        /**
         * Shape of a SectionHosts.
         * @typedef {rankwise.SectionHosts.$Properties} rankwise.SectionHosts.$Shape
         */

        /**
         * Constructs a new SectionHosts.
         * @memberof rankwise
         * @classdesc Represents a SectionHosts.
         * @constructor
         * @param {rankwise.SectionHosts.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionHosts = function (properties) {
            this.ranks = [];
            this.floors = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionHosts ranks.
         * @member {Array.<number>} ranks
         * @memberof rankwise.SectionHosts
         * @instance
         */
        SectionHosts.prototype.ranks = $util.emptyArray;

        /**
         * SectionHosts floors.
         * @member {Array.<number>} floors
         * @memberof rankwise.SectionHosts
         * @instance
         */
        SectionHosts.prototype.floors = $util.emptyArray;

        /**
         * Encodes the specified SectionHosts message. Does not implicitly {@link rankwise.SectionHosts.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionHosts
         * @static
         * @param {rankwise.SectionHosts.$Properties} message SectionHosts message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionHosts.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.ranks != null && message.ranks.length)
                writer.uint32(/* id 1, wireType 2 =*/10).uint32s(message.ranks);
            if (message.floors != null && message.floors.length)
                writer.uint32(/* id 2, wireType 2 =*/18).doubles(message.floors);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionHosts message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionHosts
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionHosts & rankwise.SectionHosts.$Shape} SectionHosts
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionHosts.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionHosts();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType === 2) {
                            if (!(message.ranks && message.ranks.length))
                                message.ranks = [];
                            reader.uint32s(message.ranks);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.ranks && message.ranks.length))
                            message.ranks = [];
                        message.ranks.push(reader.uint32());
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.floors && message.floors.length))
                                message.floors = [];
                            reader.doubles(message.floors);
                            continue;
                        }
                        if (wireType !== 1)
                            break;
                        if (!(message.floors && message.floors.length))
                            message.floors = [];
                        message.floors.push(reader.double());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionHosts;
    })();

    rankwise.SectionStream = (function() {

        /**
         * Properties of a SectionStream.
         * @typedef {Object} rankwise.SectionStream.$Properties
         * @property {number|null} [sender] SectionStream sender
         * @property {number|null} [sent] SectionStream sent
         * @property {number|null} [delivered] SectionStream delivered
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionStream.
         * @memberof rankwise
         * @interface ISectionStream
         * @augments rankwise.SectionStream.$Properties
         * @deprecated Use rankwise.SectionStream.$Properties instead.
         */

        /**
         * Shape of a SectionStream.
         * @typedef {rankwise.SectionStream.$Properties} rankwise.SectionStream.$Shape
         */

        /**
         * Constructs a new SectionStream.
         * @memberof rankwise
         * @classdesc Represents a SectionStream.
         * @constructor
         * @param {rankwise.SectionStream.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionStream = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionStream sender.
         * @member {number} sender
         * @memberof rankwise.SectionStream
         * @instance
         */
        SectionStream.prototype.sender = 0;

        /**
         * SectionStream sent.
         * @member {number} sent
         * @memberof rankwise.SectionStream
         * @instance
         */
        SectionStream.prototype.sent = 0;

        /**
         * SectionStream delivered.
         * @member {number} delivered
         * @memberof rankwise.SectionStream
         * @instance
         */
        SectionStream.prototype.delivered = 0;

        /**
         * Encodes the specified SectionStream message. Does not implicitly {@link rankwise.SectionStream.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionStream
         * @static
         * @param {rankwise.SectionStream.$Properties} message SectionStream message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionStream.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.sender != null && $Object.hasOwnProperty.call(message, "sender") && message.sender !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.sender);
            if (message.sent != null && $Object.hasOwnProperty.call(message, "sent") && !$Object.is(message.sent, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.sent);
            if (message.delivered != null && $Object.hasOwnProperty.call(message, "delivered") && !$Object.is(message.delivered, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.delivered);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionStream message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionStream
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionStream & rankwise.SectionStream.$Shape} SectionStream
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionStream.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionStream();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.sender = value;
                        else
                            delete message.sender;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.sent = value;
                        else
                            delete message.sent;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.delivered = value;
                        else
                            delete message.delivered;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionStream;
    })();

    rankwise.SectionEpoch = (function() {

        /**
         * Properties of a SectionEpoch.
         * @typedef {Object} rankwise.SectionEpoch.$Properties
         * @property {number|null} [epoch] SectionEpoch epoch
         * @property {number|null} [root] SectionEpoch root
         * @property {rankwise.SectionHosts.$Properties|null} [hosts] SectionEpoch hosts
         * @property {Array.<rankwise.SectionStream.$Properties>|null} [streams] SectionEpoch streams
         * @property {number|null} [finishedRounds] SectionEpoch finishedRounds
         * @property {Array.<number>|null} [formerRanks] SectionEpoch formerRanks
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionEpoch.
         * @memberof rankwise
         * @interface ISectionEpoch
         * @augments rankwise.SectionEpoch.$Properties
         * @deprecated Use rankwise.SectionEpoch.$Properties instead.
         */

        /**
         * Shape of a SectionEpoch.
         * @typedef {rankwise.SectionEpoch.$Properties} rankwise.SectionEpoch.$Shape
         */

        /**
         * Constructs a new SectionEpoch.
         * @memberof rankwise
         * @classdesc Represents a SectionEpoch.
         * @constructor
         * @param {rankwise.SectionEpoch.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionEpoch = function (properties) {
            this.streams = [];
            this.formerRanks = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionEpoch epoch.
         * @member {number} epoch
         * @memberof rankwise.SectionEpoch
         * @instance
         */
        SectionEpoch.prototype.epoch = 0;

        /**
         * SectionEpoch root.
         * @member {number} root
         * @memberof rankwise.SectionEpoch
         * @instance
         */
        SectionEpoch.prototype.root = 0;

        /**
         * SectionEpoch hosts.
         * @member {rankwise.SectionHosts.$Properties|null|undefined} hosts
         * @memberof rankwise.SectionEpoch
         * @instance
         */
        SectionEpoch.prototype.hosts = null;

        /**
         * SectionEpoch streams.
         * @member {Array.<rankwise.SectionStream.$Properties>} streams
         * @memberof rankwise.SectionEpoch
         * @instance
         */
        SectionEpoch.prototype.streams = $util.emptyArray;

        /**
         * SectionEpoch finishedRounds.
         * @member {number} finishedRounds
         * @memberof rankwise.SectionEpoch
         * @instance
         */
        SectionEpoch.prototype.finishedRounds = 0;

        /**
         * SectionEpoch formerRanks.
         * @member {Array.<number>} formerRanks
         * @memberof rankwise.SectionEpoch
         * @instance
         */
        SectionEpoch.prototype.formerRanks = $util.emptyArray;

        /**
         * Encodes the specified SectionEpoch message. Does not implicitly {@link rankwise.SectionEpoch.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionEpoch
         * @static
         * @param {rankwise.SectionEpoch.$Properties} message SectionEpoch message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionEpoch.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.epoch != null && $Object.hasOwnProperty.call(message, "epoch") && !$Object.is(message.epoch, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.epoch);
            if (message.root != null && $Object.hasOwnProperty.call(message, "root") && message.root !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.root);
            if (message.hosts != null && $Object.hasOwnProperty.call(message, "hosts"))
                $root.rankwise.SectionHosts.encode(message.hosts, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
            if (message.streams != null && message.streams.length)
                for (let i = 0; i < message.streams.length; ++i)
                    $root.rankwise.SectionStream.encode(message.streams[i], writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
            if (message.finishedRounds != null && $Object.hasOwnProperty.call(message, "finishedRounds") && !$Object.is(message.finishedRounds, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.finishedRounds);
            if (message.formerRanks != null && message.formerRanks.length)
                writer.uint32(/* id 6, wireType 2 =*/50).uint32s(message.formerRanks);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionEpoch message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionEpoch
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionEpoch & rankwise.SectionEpoch.$Shape} SectionEpoch
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionEpoch.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionEpoch();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.epoch = value;
                        else
                            delete message.epoch;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.root = value;
                        else
                            delete message.root;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.hosts = $root.rankwise.SectionHosts.decode(reader, reader.size(), $undefined, _depth + 1, message.hosts);
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if (!(message.streams && message.streams.length))
                            message.streams = [];
                        message.streams.push($root.rankwise.SectionStream.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.finishedRounds = value;
                        else
                            delete message.finishedRounds;
                        continue;
                    }
                case 6: {
                        if (wireType === 2) {
                            if (!(message.formerRanks && message.formerRanks.length))
                                message.formerRanks = [];
                            reader.uint32s(message.formerRanks);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.formerRanks && message.formerRanks.length))
                            message.formerRanks = [];
                        message.formerRanks.push(reader.uint32());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionEpoch;
    })();

    rankwise.SectionPoll = (function() {

        /**
         * Properties of a SectionPoll.
         * @typedef {Object} rankwise.SectionPoll.$Properties
         * @property {number|null} [balance] SectionPoll balance
         * @property {boolean|null} [changed] SectionPoll changed
         * @property {number|null} [floor] SectionPoll floor
         * @property {number|null} [ceiling] SectionPoll ceiling
         * @property {Array.<number>|null} [missing] SectionPoll missing
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SectionPoll.
         * @memberof rankwise
         * @interface ISectionPoll
         * @augments rankwise.SectionPoll.$Properties
         * @deprecated Use rankwise.SectionPoll.$Properties instead.
         */

        /**
         * Shape of a SectionPoll.
         * @typedef {rankwise.SectionPoll.$Properties} rankwise.SectionPoll.$Shape
         */

        /**
         * Constructs a new SectionPoll.
         * @memberof rankwise
         * @classdesc Represents a SectionPoll.
         * @constructor
         * @param {rankwise.SectionPoll.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SectionPoll = function (properties) {
            this.missing = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SectionPoll balance.
         * @member {number} balance
         * @memberof rankwise.SectionPoll
         * @instance
         */
        SectionPoll.prototype.balance = 0;

        /**
         * SectionPoll changed.
         * @member {boolean} changed
         * @memberof rankwise.SectionPoll
         * @instance
         */
        SectionPoll.prototype.changed = false;

        /**
         * SectionPoll floor.
         * @member {number} floor
         * @memberof rankwise.SectionPoll
         * @instance
         */
        SectionPoll.prototype.floor = 0;

        /**
         * SectionPoll ceiling.
         * @member {number} ceiling
         * @memberof rankwise.SectionPoll
         * @instance
         */
        SectionPoll.prototype.ceiling = 0;

        /**
         * SectionPoll missing.
         * @member {Array.<number>} missing
         * @memberof rankwise.SectionPoll
         * @instance
         */
        SectionPoll.prototype.missing = $util.emptyArray;

        /**
         * Encodes the specified SectionPoll message. Does not implicitly {@link rankwise.SectionPoll.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SectionPoll
         * @static
         * @param {rankwise.SectionPoll.$Properties} message SectionPoll message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SectionPoll.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.balance != null && $Object.hasOwnProperty.call(message, "balance") && !$Object.is(message.balance, 0))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.balance);
            if (message.changed != null && $Object.hasOwnProperty.call(message, "changed") && message.changed !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.changed);
            if (message.floor != null && $Object.hasOwnProperty.call(message, "floor") && !$Object.is(message.floor, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.floor);
            if (message.ceiling != null && $Object.hasOwnProperty.call(message, "ceiling") && !$Object.is(message.ceiling, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.ceiling);
            if (message.missing != null && message.missing.length)
                writer.uint32(/* id 5, wireType 2 =*/42).doubles(message.missing);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SectionPoll message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SectionPoll
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SectionPoll & rankwise.SectionPoll.$Shape} SectionPoll
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SectionPoll.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SectionPoll();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.balance = value;
                        else
                            delete message.balance;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.changed = value;
                        else
                            delete message.changed;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.floor = value;
                        else
                            delete message.floor;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.ceiling = value;
                        else
                            delete message.ceiling;
                        continue;
                    }
                case 5: {
                        if (wireType === 2) {
                            if (!(message.missing && message.missing.length))
                                message.missing = [];
                            reader.doubles(message.missing);
                            continue;
                        }
                        if (wireType !== 1)
                            break;
                        if (!(message.missing && message.missing.length))
                            message.missing = [];
                        message.missing.push(reader.double());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SectionPoll;
    })();

    rankwise.GraphSetup = (function() {

        /**
         * Properties of a GraphSetup.
         * @typedef {Object} rankwise.GraphSetup.$Properties
         * @property {number|null} [communicator] GraphSetup communicator
         * @property {number|null} [lane] GraphSetup lane
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GraphSetup.
         * @memberof rankwise
         * @interface IGraphSetup
         * @augments rankwise.GraphSetup.$Properties
         * @deprecated Use rankwise.GraphSetup.$Properties instead.
         */

        /**
         * Shape of a GraphSetup.
         * @typedef {rankwise.GraphSetup.$Properties} rankwise.GraphSetup.$Shape
         */

        /**
         * Constructs a new GraphSetup.
         * @memberof rankwise
         * @classdesc Represents a GraphSetup.
         * @constructor
         * @param {rankwise.GraphSetup.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GraphSetup = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GraphSetup communicator.
         * @member {number} communicator
         * @memberof rankwise.GraphSetup
         * @instance
         */
        GraphSetup.prototype.communicator = 0;

        /**
         * GraphSetup lane.
         * @member {number} lane
         * @memberof rankwise.GraphSetup
         * @instance
         */
        GraphSetup.prototype.lane = 0;

        /**
         * Encodes the specified GraphSetup message. Does not implicitly {@link rankwise.GraphSetup.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GraphSetup
         * @static
         * @param {rankwise.GraphSetup.$Properties} message GraphSetup message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GraphSetup.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.communicator);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.lane);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GraphSetup message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GraphSetup
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GraphSetup & rankwise.GraphSetup.$Shape} GraphSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GraphSetup.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GraphSetup();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GraphSetup;
    })();

    rankwise.GraphEdges = (function() {

        /**
         * Properties of a GraphEdges.
         * @typedef {Object} rankwise.GraphEdges.$Properties
         * @property {Array.<number>|null} [sources] GraphEdges sources
         * @property {Array.<number>|null} [targets] GraphEdges targets
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GraphEdges.
         * @memberof rankwise
         * @interface IGraphEdges
         * @augments rankwise.GraphEdges.$Properties
         * @deprecated Use rankwise.GraphEdges.$Properties instead.
         */

        /**
         * Shape of a GraphEdges.
         * @typedef {rankwise.GraphEdges.$Properties} rankwise.GraphEdges.$Shape
         */

        /**
         * Constructs a new GraphEdges.
         * @memberof rankwise
         * @classdesc Represents a GraphEdges.
         * @constructor
         * @param {rankwise.GraphEdges.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GraphEdges = function (properties) {
            this.sources = [];
            this.targets = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GraphEdges sources.
         * @member {Array.<number>} sources
         * @memberof rankwise.GraphEdges
         * @instance
         */
        GraphEdges.prototype.sources = $util.emptyArray;

        /**
         * GraphEdges targets.
         * @member {Array.<number>} targets
         * @memberof rankwise.GraphEdges
         * @instance
         */
        GraphEdges.prototype.targets = $util.emptyArray;

        /**
         * Encodes the specified GraphEdges message. Does not implicitly {@link rankwise.GraphEdges.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GraphEdges
         * @static
         * @param {rankwise.GraphEdges.$Properties} message GraphEdges message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GraphEdges.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.sources != null && message.sources.length)
                writer.uint32(/* id 1, wireType 2 =*/10).uint32s(message.sources);
            if (message.targets != null && message.targets.length)
                writer.uint32(/* id 2, wireType 2 =*/18).uint32s(message.targets);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GraphEdges message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GraphEdges
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GraphEdges & rankwise.GraphEdges.$Shape} GraphEdges
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GraphEdges.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GraphEdges();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType === 2) {
                            if (!(message.sources && message.sources.length))
                                message.sources = [];
                            reader.uint32s(message.sources);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.sources && message.sources.length))
                            message.sources = [];
                        message.sources.push(reader.uint32());
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.targets && message.targets.length))
                                message.targets = [];
                            reader.uint32s(message.targets);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.targets && message.targets.length))
                            message.targets = [];
                        message.targets.push(reader.uint32());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GraphEdges;
    })();

    rankwise.GroupValue = (function() {

        /**
         * Properties of a GroupValue.
         * @typedef {Object} rankwise.GroupValue.$Properties
         * @property {number|null} [number] GroupValue number
         * @property {Uint8Array|null} [serialized] GroupValue serialized
         * @property {"number"|"serialized"} [kind] GroupValue kind
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GroupValue.
         * @memberof rankwise
         * @interface IGroupValue
         * @augments rankwise.GroupValue.$Properties
         * @deprecated Use rankwise.GroupValue.$Properties instead.
         */

        /**
         * Narrowed shape of a GroupValue.
         * @typedef {{
         *   number?: number|null;
         *   serialized?: Uint8Array|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ kind?: undefined; number?: null; serialized?: null }|{ kind?: "number"; number: number; serialized?: null }|{ kind?: "serialized"; number?: null; serialized: Uint8Array })
         * )} rankwise.GroupValue.$Shape
         */

        /**
         * Constructs a new GroupValue.
         * @memberof rankwise
         * @classdesc Represents a GroupValue.
         * @constructor
         * @param {rankwise.GroupValue.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GroupValue = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GroupValue number.
         * @member {number|null|undefined} number
         * @memberof rankwise.GroupValue
         * @instance
         */
        GroupValue.prototype.number = null;

        /**
         * GroupValue serialized.
         * @member {Uint8Array|null|undefined} serialized
         * @memberof rankwise.GroupValue
         * @instance
         */
        GroupValue.prototype.serialized = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * GroupValue kind.
         * @member {"number"|"serialized"|undefined} kind
         * @memberof rankwise.GroupValue
         * @instance
         */
        $Object.defineProperty(GroupValue.prototype, "kind", {
            get: $util.oneOfGetter($oneOfFields = ["number", "serialized"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified GroupValue message. Does not implicitly {@link rankwise.GroupValue.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GroupValue
         * @static
         * @param {rankwise.GroupValue.$Properties} message GroupValue message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GroupValue.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.number != null && $Object.hasOwnProperty.call(message, "number"))
                writer.uint32(/* id 1, wireType 1 =*/9).double(message.number);
            if (message.serialized != null && $Object.hasOwnProperty.call(message, "serialized"))
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.serialized);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GroupValue message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GroupValue
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GroupValue & rankwise.GroupValue.$Shape} GroupValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GroupValue.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GroupValue();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 1)
                            break;
                        message.number = reader.double();
                        message.kind = "number";
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.serialized = reader.bytes();
                        message.kind = "serialized";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GroupValue;
    })();

    rankwise.GroupOrders = (function() {

        /**
         * Properties of a GroupOrders.
         * @typedef {Object} rankwise.GroupOrders.$Properties
         * @property {Array.<rankwise.GroupOrder.$Properties>|null} [orders] GroupOrders orders
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GroupOrders.
         * @memberof rankwise
         * @interface IGroupOrders
         * @augments rankwise.GroupOrders.$Properties
         * @deprecated Use rankwise.GroupOrders.$Properties instead.
         */

        /**
         * Shape of a GroupOrders.
         * @typedef {{
         *   orders?: Array.<rankwise.GroupOrder.$Shape>|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} rankwise.GroupOrders.$Shape
         */

        /**
         * Constructs a new GroupOrders.
         * @memberof rankwise
         * @classdesc Represents a GroupOrders.
         * @constructor
         * @param {rankwise.GroupOrders.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GroupOrders = function (properties) {
            this.orders = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GroupOrders orders.
         * @member {Array.<rankwise.GroupOrder.$Properties>} orders
         * @memberof rankwise.GroupOrders
         * @instance
         */
        GroupOrders.prototype.orders = $util.emptyArray;

        /**
         * Encodes the specified GroupOrders message. Does not implicitly {@link rankwise.GroupOrders.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GroupOrders
         * @static
         * @param {rankwise.GroupOrders.$Properties} message GroupOrders message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GroupOrders.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.orders != null && message.orders.length)
                for (let i = 0; i < message.orders.length; ++i)
                    $root.rankwise.GroupOrder.encode(message.orders[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GroupOrders message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GroupOrders
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GroupOrders & rankwise.GroupOrders.$Shape} GroupOrders
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GroupOrders.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GroupOrders();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.orders && message.orders.length))
                            message.orders = [];
                        message.orders.push($root.rankwise.GroupOrder.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GroupOrders;
    })();

    rankwise.GroupOrder = (function() {

        /**
         * Properties of a GroupOrder.
         * @typedef {Object} rankwise.GroupOrder.$Properties
         * @property {rankwise.GroupOrder.Kind|null} [kind] GroupOrder kind
         * @property {number|null} [call] GroupOrder call
         * @property {number|null} [slot] GroupOrder slot
         * @property {string|null} [name] GroupOrder name
         * @property {Array.<rankwise.GroupValue.$Properties>|null} ["arguments"] GroupOrder arguments
         * @property {Array.<number>|null} [communicators] GroupOrder communicators
         * @property {Array.<number>|null} [lanes] GroupOrder lanes
         * @property {Uint8Array|null} [error] GroupOrder error
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GroupOrder.
         * @memberof rankwise
         * @interface IGroupOrder
         * @augments rankwise.GroupOrder.$Properties
         * @deprecated Use rankwise.GroupOrder.$Properties instead.
         */

        /**
         * Shape of a GroupOrder.
         * @typedef {{
         *   kind?: rankwise.GroupOrder.Kind|null;
         *   call?: number|null;
         *   slot?: number|null;
         *   name?: string|null;
         *   "arguments"?: Array.<rankwise.GroupValue.$Shape>|null;
         *   communicators?: Array.<number>|null;
         *   lanes?: Array.<number>|null;
         *   error?: Uint8Array|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} rankwise.GroupOrder.$Shape
         */

        /**
         * Constructs a new GroupOrder.
         * @memberof rankwise
         * @classdesc Represents a GroupOrder.
         * @constructor
         * @param {rankwise.GroupOrder.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GroupOrder = function (properties) {
            this["arguments"] = [];
            this.communicators = [];
            this.lanes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GroupOrder kind.
         * @member {rankwise.GroupOrder.Kind} kind
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.kind = 0;

        /**
         * GroupOrder call.
         * @member {number} call
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.call = 0;

        /**
         * GroupOrder slot.
         * @member {number} slot
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.slot = 0;

        /**
         * GroupOrder name.
         * @member {string} name
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.name = "";

        /**
         * GroupOrder arguments.
         * @member {Array.<rankwise.GroupValue.$Properties>} arguments
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype["arguments"] = $util.emptyArray;

        /**
         * GroupOrder communicators.
         * @member {Array.<number>} communicators
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.communicators = $util.emptyArray;

        /**
         * GroupOrder lanes.
         * @member {Array.<number>} lanes
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.lanes = $util.emptyArray;

        /**
         * GroupOrder error.
         * @member {Uint8Array|null|undefined} error
         * @memberof rankwise.GroupOrder
         * @instance
         */
        GroupOrder.prototype.error = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(GroupOrder.prototype, "_error", {
            get: $util.oneOfGetter($oneOfFields = ["error"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified GroupOrder message. Does not implicitly {@link rankwise.GroupOrder.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GroupOrder
         * @static
         * @param {rankwise.GroupOrder.$Properties} message GroupOrder message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GroupOrder.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.kind);
            if (message.call != null && $Object.hasOwnProperty.call(message, "call") && message.call !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.call);
            if (message.slot != null && $Object.hasOwnProperty.call(message, "slot") && message.slot !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.slot);
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 4, wireType 2 =*/34).string(message.name);
            if (message["arguments"] != null && message["arguments"].length)
                for (let i = 0; i < message["arguments"].length; ++i)
                    $root.rankwise.GroupValue.encode(message["arguments"][i], writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
            if (message.communicators != null && message.communicators.length)
                writer.uint32(/* id 6, wireType 2 =*/50).uint32s(message.communicators);
            if (message.lanes != null && message.lanes.length)
                writer.uint32(/* id 7, wireType 2 =*/58).uint32s(message.lanes);
            if (message.error != null && $Object.hasOwnProperty.call(message, "error"))
                writer.uint32(/* id 8, wireType 2 =*/66).bytes(message.error);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GroupOrder message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GroupOrder
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GroupOrder & rankwise.GroupOrder.$Shape} GroupOrder
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GroupOrder.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GroupOrder();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.kind = value;
                        else
                            delete message.kind;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.call = value;
                        else
                            delete message.call;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.slot = value;
                        else
                            delete message.slot;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if (!(message["arguments"] && message["arguments"].length))
                            message["arguments"] = [];
                        message["arguments"].push($root.rankwise.GroupValue.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 6: {
                        if (wireType === 2) {
                            if (!(message.communicators && message.communicators.length))
                                message.communicators = [];
                            reader.uint32s(message.communicators);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.communicators && message.communicators.length))
                            message.communicators = [];
                        message.communicators.push(reader.uint32());
                        continue;
                    }
                case 7: {
                        if (wireType === 2) {
                            if (!(message.lanes && message.lanes.length))
                                message.lanes = [];
                            reader.uint32s(message.lanes);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.lanes && message.lanes.length))
                            message.lanes = [];
                        message.lanes.push(reader.uint32());
                        continue;
                    }
                case 8: {
                        if (wireType !== 2)
                            break;
                        message.error = reader.bytes();
                        message._error = "error";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Kind enum.
         * @name rankwise.GroupOrder.Kind
         * @enum {number}
         * @property {number} RUN=0 RUN value
         * @property {number} CANCEL=1 CANCEL value
         * @property {number} RENEW=2 RENEW value
         */
        GroupOrder.Kind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "RUN"] = 0;
            values[valuesById[1] = "CANCEL"] = 1;
            values[valuesById[2] = "RENEW"] = 2;
            return values;
        })();

        return GroupOrder;
    })();

    rankwise.GroupReport = (function() {

        /**
         * Properties of a GroupReport.
         * @typedef {Object} rankwise.GroupReport.$Properties
         * @property {number|null} [call] GroupReport call
         * @property {Array.<rankwise.GroupValue.$Properties>|null} [results] GroupReport results
         * @property {Uint8Array|null} [error] GroupReport error
         * @property {number|null} [elapsedMs] GroupReport elapsedMs
         * @property {number|null} [collectives] GroupReport collectives
         * @property {number|null} [messageSurplus] GroupReport messageSurplus
         * @property {number|null} [pending] GroupReport pending
         * @property {number|null} [slot] GroupReport slot
         * @property {number|null} [communicator] GroupReport communicator
         * @property {number|null} [lane] GroupReport lane
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GroupReport.
         * @memberof rankwise
         * @interface IGroupReport
         * @augments rankwise.GroupReport.$Properties
         * @deprecated Use rankwise.GroupReport.$Properties instead.
         */

        /**
         * Shape of a GroupReport.
         * @typedef {{
         *   call?: number|null;
         *   results?: Array.<rankwise.GroupValue.$Shape>|null;
         *   error?: Uint8Array|null;
         *   elapsedMs?: number|null;
         *   collectives?: number|null;
         *   messageSurplus?: number|null;
         *   pending?: number|null;
         *   slot?: number|null;
         *   communicator?: number|null;
         *   lane?: number|null;
         *   $unknowns?: Array.<Uint8Array>;
         * }} rankwise.GroupReport.$Shape
         */

        /**
         * Constructs a new GroupReport.
         * @memberof rankwise
         * @classdesc Represents a GroupReport.
         * @constructor
         * @param {rankwise.GroupReport.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GroupReport = function (properties) {
            this.results = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GroupReport call.
         * @member {number} call
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.call = 0;

        /**
         * GroupReport results.
         * @member {Array.<rankwise.GroupValue.$Properties>} results
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.results = $util.emptyArray;

        /**
         * GroupReport error.
         * @member {Uint8Array|null|undefined} error
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.error = null;

        /**
         * GroupReport elapsedMs.
         * @member {number} elapsedMs
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.elapsedMs = 0;

        /**
         * GroupReport collectives.
         * @member {number} collectives
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.collectives = 0;

        /**
         * GroupReport messageSurplus.
         * @member {number} messageSurplus
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.messageSurplus = 0;

        /**
         * GroupReport pending.
         * @member {number} pending
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.pending = 0;

        /**
         * GroupReport slot.
         * @member {number} slot
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.slot = 0;

        /**
         * GroupReport communicator.
         * @member {number} communicator
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.communicator = 0;

        /**
         * GroupReport lane.
         * @member {number} lane
         * @memberof rankwise.GroupReport
         * @instance
         */
        GroupReport.prototype.lane = 0;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        // Virtual OneOf for proto3 optional field
        $Object.defineProperty(GroupReport.prototype, "_error", {
            get: $util.oneOfGetter($oneOfFields = ["error"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified GroupReport message. Does not implicitly {@link rankwise.GroupReport.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GroupReport
         * @static
         * @param {rankwise.GroupReport.$Properties} message GroupReport message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GroupReport.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.call != null && $Object.hasOwnProperty.call(message, "call") && message.call !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.call);
            if (message.results != null && message.results.length)
                for (let i = 0; i < message.results.length; ++i)
                    $root.rankwise.GroupValue.encode(message.results[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
            if (message.error != null && $Object.hasOwnProperty.call(message, "error"))
                writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.error);
            if (message.elapsedMs != null && $Object.hasOwnProperty.call(message, "elapsedMs") && !$Object.is(message.elapsedMs, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.elapsedMs);
            if (message.collectives != null && $Object.hasOwnProperty.call(message, "collectives") && message.collectives !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).sint32(message.collectives);
            if (message.messageSurplus != null && $Object.hasOwnProperty.call(message, "messageSurplus") && message.messageSurplus !== 0)
                writer.uint32(/* id 6, wireType 0 =*/48).sint32(message.messageSurplus);
            if (message.pending != null && $Object.hasOwnProperty.call(message, "pending") && message.pending !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.pending);
            if (message.slot != null && $Object.hasOwnProperty.call(message, "slot") && message.slot !== 0)
                writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.slot);
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.communicator);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 10, wireType 0 =*/80).uint32(message.lane);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GroupReport message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GroupReport
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GroupReport & rankwise.GroupReport.$Shape} GroupReport
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GroupReport.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GroupReport();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.call = value;
                        else
                            delete message.call;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.results && message.results.length))
                            message.results = [];
                        message.results.push($root.rankwise.GroupValue.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        message.error = reader.bytes();
                        message._error = "error";
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.elapsedMs = value;
                        else
                            delete message.elapsedMs;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.collectives = value;
                        else
                            delete message.collectives;
                        continue;
                    }
                case 6: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.messageSurplus = value;
                        else
                            delete message.messageSurplus;
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.pending = value;
                        else
                            delete message.pending;
                        continue;
                    }
                case 8: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.slot = value;
                        else
                            delete message.slot;
                        continue;
                    }
                case 9: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 10: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GroupReport;
    })();

    rankwise.Hello = (function() {

        /**
         * Properties of a Hello.
         * @typedef {Object} rankwise.Hello.$Properties
         * @property {string|null} [service] Hello service
         * @property {number|null} [version] Hello version
         * @property {number|null} [rank] Hello rank
         * @property {number|null} [size] Hello size
         * @property {Uint8Array|null} [nonce] Hello nonce
         * @property {string|null} [instance] Hello instance
         * @property {number|null} [target] Hello target
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Hello.
         * @memberof rankwise
         * @interface IHello
         * @augments rankwise.Hello.$Properties
         * @deprecated Use rankwise.Hello.$Properties instead.
         */

        /**
         * Shape of a Hello.
         * @typedef {rankwise.Hello.$Properties} rankwise.Hello.$Shape
         */

        /**
         * Constructs a new Hello.
         * @memberof rankwise
         * @classdesc Represents a Hello.
         * @constructor
         * @param {rankwise.Hello.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Hello = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Hello service.
         * @member {string} service
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.service = "";

        /**
         * Hello version.
         * @member {number} version
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.version = 0;

        /**
         * Hello rank.
         * @member {number} rank
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.rank = 0;

        /**
         * Hello size.
         * @member {number} size
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.size = 0;

        /**
         * Hello nonce.
         * @member {Uint8Array} nonce
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.nonce = $util.newBuffer([]);

        /**
         * Hello instance.
         * @member {string} instance
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.instance = "";

        /**
         * Hello target.
         * @member {number} target
         * @memberof rankwise.Hello
         * @instance
         */
        Hello.prototype.target = 0;

        /**
         * Encodes the specified Hello message. Does not implicitly {@link rankwise.Hello.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Hello
         * @static
         * @param {rankwise.Hello.$Properties} message Hello message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Hello.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.service != null && $Object.hasOwnProperty.call(message, "service") && message.service !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.service);
            if (message.version != null && $Object.hasOwnProperty.call(message, "version") && message.version !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.version);
            if (message.rank != null && $Object.hasOwnProperty.call(message, "rank") && message.rank !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).sint32(message.rank);
            if (message.size != null && $Object.hasOwnProperty.call(message, "size") && message.size !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.size);
            if (message.nonce != null && $Object.hasOwnProperty.call(message, "nonce") && message.nonce.length)
                writer.uint32(/* id 5, wireType 2 =*/42).bytes(message.nonce);
            if (message.instance != null && $Object.hasOwnProperty.call(message, "instance") && message.instance !== "")
                writer.uint32(/* id 6, wireType 2 =*/50).string(message.instance);
            if (message.target != null && $Object.hasOwnProperty.call(message, "target") && message.target !== 0)
                writer.uint32(/* id 7, wireType 0 =*/56).sint32(message.target);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Hello message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Hello
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Hello & rankwise.Hello.$Shape} Hello
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Hello.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Hello();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.service = value;
                        else
                            delete message.service;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.version = value;
                        else
                            delete message.version;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.rank = value;
                        else
                            delete message.rank;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.size = value;
                        else
                            delete message.size;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.nonce = value;
                        else
                            delete message.nonce;
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.instance = value;
                        else
                            delete message.instance;
                        continue;
                    }
                case 7: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.sint32())
                            message.target = value;
                        else
                            delete message.target;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Hello;
    })();

    rankwise.Proof = (function() {

        /**
         * Properties of a Proof.
         * @typedef {Object} rankwise.Proof.$Properties
         * @property {Uint8Array|null} [mac] Proof mac
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Proof.
         * @memberof rankwise
         * @interface IProof
         * @augments rankwise.Proof.$Properties
         * @deprecated Use rankwise.Proof.$Properties instead.
         */

        /**
         * Shape of a Proof.
         * @typedef {rankwise.Proof.$Properties} rankwise.Proof.$Shape
         */

        /**
         * Constructs a new Proof.
         * @memberof rankwise
         * @classdesc Represents a Proof.
         * @constructor
         * @param {rankwise.Proof.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Proof = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Proof mac.
         * @member {Uint8Array} mac
         * @memberof rankwise.Proof
         * @instance
         */
        Proof.prototype.mac = $util.newBuffer([]);

        /**
         * Encodes the specified Proof message. Does not implicitly {@link rankwise.Proof.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Proof
         * @static
         * @param {rankwise.Proof.$Properties} message Proof message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Proof.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.mac != null && $Object.hasOwnProperty.call(message, "mac") && message.mac.length)
                writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.mac);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a Proof message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Proof
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Proof & rankwise.Proof.$Shape} Proof
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Proof.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Proof();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.mac = value;
                        else
                            delete message.mac;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Proof;
    })();

    rankwise.Admission = (function() {

        /**
         * Properties of an Admission.
         * @typedef {Object} rankwise.Admission.$Properties
         * @property {rankwise.Admission.Outcome|null} [outcome] Admission outcome
         * @property {Uint8Array|null} [mac] Admission mac
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Admission.
         * @memberof rankwise
         * @interface IAdmission
         * @augments rankwise.Admission.$Properties
         * @deprecated Use rankwise.Admission.$Properties instead.
         */

        /**
         * Shape of an Admission.
         * @typedef {rankwise.Admission.$Properties} rankwise.Admission.$Shape
         */

        /**
         * Constructs a new Admission.
         * @memberof rankwise
         * @classdesc Represents an Admission.
         * @constructor
         * @param {rankwise.Admission.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Admission = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Admission outcome.
         * @member {rankwise.Admission.Outcome} outcome
         * @memberof rankwise.Admission
         * @instance
         */
        Admission.prototype.outcome = 0;

        /**
         * Admission mac.
         * @member {Uint8Array} mac
         * @memberof rankwise.Admission
         * @instance
         */
        Admission.prototype.mac = $util.newBuffer([]);

        /**
         * Encodes the specified Admission message. Does not implicitly {@link rankwise.Admission.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Admission
         * @static
         * @param {rankwise.Admission.$Properties} message Admission message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Admission.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.outcome != null && $Object.hasOwnProperty.call(message, "outcome") && message.outcome !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.outcome);
            if (message.mac != null && $Object.hasOwnProperty.call(message, "mac") && message.mac.length)
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.mac);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Admission message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Admission
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Admission & rankwise.Admission.$Shape} Admission
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Admission.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Admission();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.outcome = value;
                        else
                            delete message.outcome;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.mac = value;
                        else
                            delete message.mac;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        /**
         * Outcome enum.
         * @name rankwise.Admission.Outcome
         * @enum {number}
         * @property {number} WRONG_TOKEN=0 WRONG_TOKEN value
         * @property {number} ACCEPTED=1 ACCEPTED value
         * @property {number} CROSSED=2 CROSSED value
         * @property {number} OTHER_VERSION=3 OTHER_VERSION value
         * @property {number} OTHER_SIZE=4 OTHER_SIZE value
         * @property {number} OTHER_TARGET=5 OTHER_TARGET value
         * @property {number} REPEATED_RANK=6 REPEATED_RANK value
         * @property {number} RANK_OUT_OF_RANGE=7 RANK_OUT_OF_RANGE value
         */
        Admission.Outcome = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "WRONG_TOKEN"] = 0;
            values[valuesById[1] = "ACCEPTED"] = 1;
            values[valuesById[2] = "CROSSED"] = 2;
            values[valuesById[3] = "OTHER_VERSION"] = 3;
            values[valuesById[4] = "OTHER_SIZE"] = 4;
            values[valuesById[5] = "OTHER_TARGET"] = 5;
            values[valuesById[6] = "REPEATED_RANK"] = 6;
            values[valuesById[7] = "RANK_OUT_OF_RANGE"] = 7;
            return values;
        })();

        return Admission;
    })();

    rankwise.Agreement = (function() {

        /**
         * Properties of an Agreement.
         * @typedef {Object} rankwise.Agreement.$Properties
         * @property {Array.<Uint8Array>|null} [setups] Agreement setups
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an Agreement.
         * @memberof rankwise
         * @interface IAgreement
         * @augments rankwise.Agreement.$Properties
         * @deprecated Use rankwise.Agreement.$Properties instead.
         */

        /**
         * Shape of an Agreement.
         * @typedef {rankwise.Agreement.$Properties} rankwise.Agreement.$Shape
         */

        /**
         * Constructs a new Agreement.
         * @memberof rankwise
         * @classdesc Represents an Agreement.
         * @constructor
         * @param {rankwise.Agreement.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Agreement = function (properties) {
            this.setups = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Agreement setups.
         * @member {Array.<Uint8Array>} setups
         * @memberof rankwise.Agreement
         * @instance
         */
        Agreement.prototype.setups = $util.emptyArray;

        /**
         * Encodes the specified Agreement message. Does not implicitly {@link rankwise.Agreement.verify|verify} messages.
         * @function encode
         * @memberof rankwise.Agreement
         * @static
         * @param {rankwise.Agreement.$Properties} message Agreement message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        Agreement.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.setups != null && message.setups.length)
                for (let i = 0; i < message.setups.length; ++i)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.setups[i]);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes an Agreement message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.Agreement
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.Agreement & rankwise.Agreement.$Shape} Agreement
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Agreement.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.Agreement();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if (!(message.setups && message.setups.length))
                            message.setups = [];
                        message.setups.push(reader.bytes());
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return Agreement;
    })();

    rankwise.SplitSetup = (function() {

        /**
         * Properties of a SplitSetup.
         * @typedef {Object} rankwise.SplitSetup.$Properties
         * @property {number|null} [communicator] SplitSetup communicator
         * @property {boolean|null} [joins] SplitSetup joins
         * @property {number|null} [color] SplitSetup color
         * @property {number|null} [key] SplitSetup key
         * @property {number|null} [lane] SplitSetup lane
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SplitSetup.
         * @memberof rankwise
         * @interface ISplitSetup
         * @augments rankwise.SplitSetup.$Properties
         * @deprecated Use rankwise.SplitSetup.$Properties instead.
         */

        /**
         * Shape of a SplitSetup.
         * @typedef {rankwise.SplitSetup.$Properties} rankwise.SplitSetup.$Shape
         */

        /**
         * Constructs a new SplitSetup.
         * @memberof rankwise
         * @classdesc Represents a SplitSetup.
         * @constructor
         * @param {rankwise.SplitSetup.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SplitSetup = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SplitSetup communicator.
         * @member {number} communicator
         * @memberof rankwise.SplitSetup
         * @instance
         */
        SplitSetup.prototype.communicator = 0;

        /**
         * SplitSetup joins.
         * @member {boolean} joins
         * @memberof rankwise.SplitSetup
         * @instance
         */
        SplitSetup.prototype.joins = false;

        /**
         * SplitSetup color.
         * @member {number} color
         * @memberof rankwise.SplitSetup
         * @instance
         */
        SplitSetup.prototype.color = 0;

        /**
         * SplitSetup key.
         * @member {number} key
         * @memberof rankwise.SplitSetup
         * @instance
         */
        SplitSetup.prototype.key = 0;

        /**
         * SplitSetup lane.
         * @member {number} lane
         * @memberof rankwise.SplitSetup
         * @instance
         */
        SplitSetup.prototype.lane = 0;

        /**
         * Encodes the specified SplitSetup message. Does not implicitly {@link rankwise.SplitSetup.verify|verify} messages.
         * @function encode
         * @memberof rankwise.SplitSetup
         * @static
         * @param {rankwise.SplitSetup.$Properties} message SplitSetup message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        SplitSetup.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.communicator);
            if (message.joins != null && $Object.hasOwnProperty.call(message, "joins") && message.joins !== false)
                writer.uint32(/* id 2, wireType 0 =*/16).bool(message.joins);
            if (message.color != null && $Object.hasOwnProperty.call(message, "color") && !$Object.is(message.color, 0))
                writer.uint32(/* id 3, wireType 1 =*/25).double(message.color);
            if (message.key != null && $Object.hasOwnProperty.call(message, "key") && !$Object.is(message.key, 0))
                writer.uint32(/* id 4, wireType 1 =*/33).double(message.key);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.lane);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a SplitSetup message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.SplitSetup
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.SplitSetup & rankwise.SplitSetup.$Shape} SplitSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SplitSetup.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.SplitSetup();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.bool())
                            message.joins = value;
                        else
                            delete message.joins;
                        continue;
                    }
                case 3: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.color = value;
                        else
                            delete message.color;
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.key = value;
                        else
                            delete message.key;
                        continue;
                    }
                case 5: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return SplitSetup;
    })();

    rankwise.GridSetup = (function() {

        /**
         * Properties of a GridSetup.
         * @typedef {Object} rankwise.GridSetup.$Properties
         * @property {number|null} [communicator] GridSetup communicator
         * @property {Array.<number>|null} [dims] GridSetup dims
         * @property {Array.<boolean>|null} [periods] GridSetup periods
         * @property {number|null} [lane] GridSetup lane
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a GridSetup.
         * @memberof rankwise
         * @interface IGridSetup
         * @augments rankwise.GridSetup.$Properties
         * @deprecated Use rankwise.GridSetup.$Properties instead.
         */

        /**
         * Shape of a GridSetup.
         * @typedef {rankwise.GridSetup.$Properties} rankwise.GridSetup.$Shape
         */

        /**
         * Constructs a new GridSetup.
         * @memberof rankwise
         * @classdesc Represents a GridSetup.
         * @constructor
         * @param {rankwise.GridSetup.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const GridSetup = function (properties) {
            this.dims = [];
            this.periods = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * GridSetup communicator.
         * @member {number} communicator
         * @memberof rankwise.GridSetup
         * @instance
         */
        GridSetup.prototype.communicator = 0;

        /**
         * GridSetup dims.
         * @member {Array.<number>} dims
         * @memberof rankwise.GridSetup
         * @instance
         */
        GridSetup.prototype.dims = $util.emptyArray;

        /**
         * GridSetup periods.
         * @member {Array.<boolean>} periods
         * @memberof rankwise.GridSetup
         * @instance
         */
        GridSetup.prototype.periods = $util.emptyArray;

        /**
         * GridSetup lane.
         * @member {number} lane
         * @memberof rankwise.GridSetup
         * @instance
         */
        GridSetup.prototype.lane = 0;

        /**
         * Encodes the specified GridSetup message. Does not implicitly {@link rankwise.GridSetup.verify|verify} messages.
         * @function encode
         * @memberof rankwise.GridSetup
         * @static
         * @param {rankwise.GridSetup.$Properties} message GridSetup message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        GridSetup.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.communicator);
            if (message.dims != null && message.dims.length)
                writer.uint32(/* id 2, wireType 2 =*/18).uint32s(message.dims);
            if (message.periods != null && message.periods.length)
                writer.uint32(/* id 3, wireType 2 =*/26).bools(message.periods);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.lane);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a GridSetup message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.GridSetup
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.GridSetup & rankwise.GridSetup.$Shape} GridSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        GridSetup.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.GridSetup();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType === 2) {
                            if (!(message.dims && message.dims.length))
                                message.dims = [];
                            reader.uint32s(message.dims);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.dims && message.dims.length))
                            message.dims = [];
                        message.dims.push(reader.uint32());
                        continue;
                    }
                case 3: {
                        if (wireType === 2) {
                            if (!(message.periods && message.periods.length))
                                message.periods = [];
                            reader.bools(message.periods);
                            continue;
                        }
                        if (wireType !== 0)
                            break;
                        if (!(message.periods && message.periods.length))
                            message.periods = [];
                        message.periods.push(reader.bool());
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return GridSetup;
    })();

    rankwise.HostSetup = (function() {

        /**
         * Properties of a HostSetup.
         * @typedef {Object} rankwise.HostSetup.$Properties
         * @property {number|null} [communicator] HostSetup communicator
         * @property {number|null} [lane] HostSetup lane
         * @property {string|null} [domain] HostSetup domain
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a HostSetup.
         * @memberof rankwise
         * @interface IHostSetup
         * @augments rankwise.HostSetup.$Properties
         * @deprecated Use rankwise.HostSetup.$Properties instead.
         */

        /**
         * Shape of a HostSetup.
         * @typedef {rankwise.HostSetup.$Properties} rankwise.HostSetup.$Shape
         */

        /**
         * Constructs a new HostSetup.
         * @memberof rankwise
         * @classdesc Represents a HostSetup.
         * @constructor
         * @param {rankwise.HostSetup.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const HostSetup = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * HostSetup communicator.
         * @member {number} communicator
         * @memberof rankwise.HostSetup
         * @instance
         */
        HostSetup.prototype.communicator = 0;

        /**
         * HostSetup lane.
         * @member {number} lane
         * @memberof rankwise.HostSetup
         * @instance
         */
        HostSetup.prototype.lane = 0;

        /**
         * HostSetup domain.
         * @member {string} domain
         * @memberof rankwise.HostSetup
         * @instance
         */
        HostSetup.prototype.domain = "";

        /**
         * Encodes the specified HostSetup message. Does not implicitly {@link rankwise.HostSetup.verify|verify} messages.
         * @function encode
         * @memberof rankwise.HostSetup
         * @static
         * @param {rankwise.HostSetup.$Properties} message HostSetup message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        HostSetup.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.communicator != null && $Object.hasOwnProperty.call(message, "communicator") && message.communicator !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.communicator);
            if (message.lane != null && $Object.hasOwnProperty.call(message, "lane") && message.lane !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.lane);
            if (message.domain != null && $Object.hasOwnProperty.call(message, "domain") && message.domain !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.domain);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a HostSetup message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.HostSetup
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.HostSetup & rankwise.HostSetup.$Shape} HostSetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        HostSetup.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.HostSetup();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.communicator = value;
                        else
                            delete message.communicator;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.lane = value;
                        else
                            delete message.lane;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.domain = value;
                        else
                            delete message.domain;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return HostSetup;
    })();

    rankwise.MemorySetup = (function() {

        /**
         * Properties of a MemorySetup.
         * @typedef {Object} rankwise.MemorySetup.$Properties
         * @property {string|null} [domain] MemorySetup domain
         * @property {number|null} [pid] MemorySetup pid
         * @property {string|null} [name] MemorySetup name
         * @property {number|null} [valueType] MemorySetup valueType
         * @property {number|null} [length] MemorySetup length
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a MemorySetup.
         * @memberof rankwise
         * @interface IMemorySetup
         * @augments rankwise.MemorySetup.$Properties
         * @deprecated Use rankwise.MemorySetup.$Properties instead.
         */

        /**
         * Shape of a MemorySetup.
         * @typedef {rankwise.MemorySetup.$Properties} rankwise.MemorySetup.$Shape
         */

        /**
         * Constructs a new MemorySetup.
         * @memberof rankwise
         * @classdesc Represents a MemorySetup.
         * @constructor
         * @param {rankwise.MemorySetup.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const MemorySetup = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * MemorySetup domain.
         * @member {string} domain
         * @memberof rankwise.MemorySetup
         * @instance
         */
        MemorySetup.prototype.domain = "";

        /**
         * MemorySetup pid.
         * @member {number} pid
         * @memberof rankwise.MemorySetup
         * @instance
         */
        MemorySetup.prototype.pid = 0;

        /**
         * MemorySetup name.
         * @member {string} name
         * @memberof rankwise.MemorySetup
         * @instance
         */
        MemorySetup.prototype.name = "";

        /**
         * MemorySetup valueType.
         * @member {number} valueType
         * @memberof rankwise.MemorySetup
         * @instance
         */
        MemorySetup.prototype.valueType = 0;

        /**
         * MemorySetup length.
         * @member {number} length
         * @memberof rankwise.MemorySetup
         * @instance
         */
        MemorySetup.prototype.length = 0;

        /**
         * Encodes the specified MemorySetup message. Does not implicitly {@link rankwise.MemorySetup.verify|verify} messages.
         * @function encode
         * @memberof rankwise.MemorySetup
         * @static
         * @param {rankwise.MemorySetup.$Properties} message MemorySetup message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        MemorySetup.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.domain != null && $Object.hasOwnProperty.call(message, "domain") && message.domain !== "")
                writer.uint32(/* id 1, wireType 2 =*/10).string(message.domain);
            if (message.pid != null && $Object.hasOwnProperty.call(message, "pid") && message.pid !== 0)
                writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.pid);
            if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                writer.uint32(/* id 3, wireType 2 =*/26).string(message.name);
            if (message.valueType != null && $Object.hasOwnProperty.call(message, "valueType") && message.valueType !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.valueType);
            if (message.length != null && $Object.hasOwnProperty.call(message, "length") && !$Object.is(message.length, 0))
                writer.uint32(/* id 5, wireType 1 =*/41).double(message.length);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a MemorySetup message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.MemorySetup
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.MemorySetup & rankwise.MemorySetup.$Shape} MemorySetup
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        MemorySetup.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.MemorySetup();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.domain = value;
                        else
                            delete message.domain;
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.pid = value;
                        else
                            delete message.pid;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.valueType = value;
                        else
                            delete message.valueType;
                        continue;
                    }
                case 5: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.length = value;
                        else
                            delete message.length;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return MemorySetup;
    })();

    rankwise.MemoryStatus = (function() {

        /**
         * Properties of a MemoryStatus.
         * @typedef {Object} rankwise.MemoryStatus.$Properties
         * @property {number|null} [fd] MemoryStatus fd
         * @property {string|null} [obstacle] MemoryStatus obstacle
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a MemoryStatus.
         * @memberof rankwise
         * @interface IMemoryStatus
         * @augments rankwise.MemoryStatus.$Properties
         * @deprecated Use rankwise.MemoryStatus.$Properties instead.
         */

        /**
         * Shape of a MemoryStatus.
         * @typedef {rankwise.MemoryStatus.$Properties} rankwise.MemoryStatus.$Shape
         */

        /**
         * Constructs a new MemoryStatus.
         * @memberof rankwise
         * @classdesc Represents a MemoryStatus.
         * @constructor
         * @param {rankwise.MemoryStatus.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const MemoryStatus = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * MemoryStatus fd.
         * @member {number} fd
         * @memberof rankwise.MemoryStatus
         * @instance
         */
        MemoryStatus.prototype.fd = 0;

        /**
         * MemoryStatus obstacle.
         * @member {string} obstacle
         * @memberof rankwise.MemoryStatus
         * @instance
         */
        MemoryStatus.prototype.obstacle = "";

        /**
         * Encodes the specified MemoryStatus message. Does not implicitly {@link rankwise.MemoryStatus.verify|verify} messages.
         * @function encode
         * @memberof rankwise.MemoryStatus
         * @static
         * @param {rankwise.MemoryStatus.$Properties} message MemoryStatus message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        MemoryStatus.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.fd != null && $Object.hasOwnProperty.call(message, "fd") && message.fd !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.fd);
            if (message.obstacle != null && $Object.hasOwnProperty.call(message, "obstacle") && message.obstacle !== "")
                writer.uint32(/* id 2, wireType 2 =*/18).string(message.obstacle);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a MemoryStatus message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.MemoryStatus
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.MemoryStatus & rankwise.MemoryStatus.$Shape} MemoryStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        MemoryStatus.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.MemoryStatus();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.fd = value;
                        else
                            delete message.fd;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.stringVerify()).length)
                            message.obstacle = value;
                        else
                            delete message.obstacle;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return MemoryStatus;
    })();

    /**
     * WindowAccess enum.
     * @name rankwise.WindowAccess
     * @enum {number}
     * @property {number} WINDOW_ACCESS_PUT=0 WINDOW_ACCESS_PUT value
     * @property {number} WINDOW_ACCESS_GET=1 WINDOW_ACCESS_GET value
     * @property {number} WINDOW_ACCESS_ACCUMULATE=2 WINDOW_ACCESS_ACCUMULATE value
     * @property {number} WINDOW_ACCESS_FETCH_ADD=3 WINDOW_ACCESS_FETCH_ADD value
     * @property {number} WINDOW_ACCESS_COMPARE_EXCHANGE=4 WINDOW_ACCESS_COMPARE_EXCHANGE value
     */
    rankwise.WindowAccess = (function() {
        const valuesById = $Object.create(null), values = $Object.create(valuesById);
        values[valuesById[0] = "WINDOW_ACCESS_PUT"] = 0;
        values[valuesById[1] = "WINDOW_ACCESS_GET"] = 1;
        values[valuesById[2] = "WINDOW_ACCESS_ACCUMULATE"] = 2;
        values[valuesById[3] = "WINDOW_ACCESS_FETCH_ADD"] = 3;
        values[valuesById[4] = "WINDOW_ACCESS_COMPARE_EXCHANGE"] = 4;
        return values;
    })();

    rankwise.WindowRequest = (function() {

        /**
         * Properties of a WindowRequest.
         * @typedef {Object} rankwise.WindowRequest.$Properties
         * @property {rankwise.WindowAccess|null} [access] WindowRequest access
         * @property {number|null} [offset] WindowRequest offset
         * @property {number|null} [length] WindowRequest length
         * @property {number|null} [reducer] WindowRequest reducer
         * @property {Uint8Array|null} [operands] WindowRequest operands
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a WindowRequest.
         * @memberof rankwise
         * @interface IWindowRequest
         * @augments rankwise.WindowRequest.$Properties
         * @deprecated Use rankwise.WindowRequest.$Properties instead.
         */

        /**
         * Shape of a WindowRequest.
         * @typedef {rankwise.WindowRequest.$Properties} rankwise.WindowRequest.$Shape
         */

        /**
         * Constructs a new WindowRequest.
         * @memberof rankwise
         * @classdesc Represents a WindowRequest.
         * @constructor
         * @param {rankwise.WindowRequest.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const WindowRequest = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * WindowRequest access.
         * @member {rankwise.WindowAccess} access
         * @memberof rankwise.WindowRequest
         * @instance
         */
        WindowRequest.prototype.access = 0;

        /**
         * WindowRequest offset.
         * @member {number} offset
         * @memberof rankwise.WindowRequest
         * @instance
         */
        WindowRequest.prototype.offset = 0;

        /**
         * WindowRequest length.
         * @member {number} length
         * @memberof rankwise.WindowRequest
         * @instance
         */
        WindowRequest.prototype.length = 0;

        /**
         * WindowRequest reducer.
         * @member {number} reducer
         * @memberof rankwise.WindowRequest
         * @instance
         */
        WindowRequest.prototype.reducer = 0;

        /**
         * WindowRequest operands.
         * @member {Uint8Array} operands
         * @memberof rankwise.WindowRequest
         * @instance
         */
        WindowRequest.prototype.operands = $util.newBuffer([]);

        /**
         * Encodes the specified WindowRequest message. Does not implicitly {@link rankwise.WindowRequest.verify|verify} messages.
         * @function encode
         * @memberof rankwise.WindowRequest
         * @static
         * @param {rankwise.WindowRequest.$Properties} message WindowRequest message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        WindowRequest.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.access != null && $Object.hasOwnProperty.call(message, "access") && message.access !== 0)
                writer.uint32(/* id 1, wireType 0 =*/8).int32(message.access);
            if (message.offset != null && $Object.hasOwnProperty.call(message, "offset") && !$Object.is(message.offset, 0))
                writer.uint32(/* id 2, wireType 1 =*/17).double(message.offset);
            if (message.length != null && $Object.hasOwnProperty.call(message, "length") && message.length !== 0)
                writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.length);
            if (message.reducer != null && $Object.hasOwnProperty.call(message, "reducer") && message.reducer !== 0)
                writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.reducer);
            if (message.operands != null && $Object.hasOwnProperty.call(message, "operands") && message.operands.length)
                writer.uint32(/* id 5, wireType 2 =*/42).bytes(message.operands);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a WindowRequest message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.WindowRequest
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.WindowRequest & rankwise.WindowRequest.$Shape} WindowRequest
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        WindowRequest.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message, value;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.WindowRequest();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.access = value;
                        else
                            delete message.access;
                        continue;
                    }
                case 2: {
                        if (wireType !== 1)
                            break;
                        if (!$Object.is(value = reader.double(), 0))
                            message.offset = value;
                        else
                            delete message.offset;
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.length = value;
                        else
                            delete message.length;
                        continue;
                    }
                case 4: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.uint32())
                            message.reducer = value;
                        else
                            delete message.reducer;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.operands = value;
                        else
                            delete message.operands;
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return WindowRequest;
    })();

    rankwise.WindowMessage = (function() {

        /**
         * Properties of a WindowMessage.
         * @typedef {Object} rankwise.WindowMessage.$Properties
         * @property {rankwise.WindowRequest.$Properties|null} [request] WindowMessage request
         * @property {Uint8Array|null} [reply] WindowMessage reply
         * @property {"request"|"reply"} [kind] WindowMessage kind
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a WindowMessage.
         * @memberof rankwise
         * @interface IWindowMessage
         * @augments rankwise.WindowMessage.$Properties
         * @deprecated Use rankwise.WindowMessage.$Properties instead.
         */

        /**
         * Narrowed shape of a WindowMessage.
         * @typedef {{
         *   request?: rankwise.WindowRequest.$Shape|null;
         *   reply?: Uint8Array|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ kind?: undefined; request?: null; reply?: null }|{ kind?: "request"; request: rankwise.WindowRequest.$Shape; reply?: null }|{ kind?: "reply"; request?: null; reply: Uint8Array })
         * )} rankwise.WindowMessage.$Shape
         */

        /**
         * Constructs a new WindowMessage.
         * @memberof rankwise
         * @classdesc Represents a WindowMessage.
         * @constructor
         * @param {rankwise.WindowMessage.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const WindowMessage = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * WindowMessage request.
         * @member {rankwise.WindowRequest.$Properties|null|undefined} request
         * @memberof rankwise.WindowMessage
         * @instance
         */
        WindowMessage.prototype.request = null;

        /**
         * WindowMessage reply.
         * @member {Uint8Array|null|undefined} reply
         * @memberof rankwise.WindowMessage
         * @instance
         */
        WindowMessage.prototype.reply = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * WindowMessage kind.
         * @member {"request"|"reply"|undefined} kind
         * @memberof rankwise.WindowMessage
         * @instance
         */
        $Object.defineProperty(WindowMessage.prototype, "kind", {
            get: $util.oneOfGetter($oneOfFields = ["request", "reply"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Encodes the specified WindowMessage message. Does not implicitly {@link rankwise.WindowMessage.verify|verify} messages.
         * @function encode
         * @memberof rankwise.WindowMessage
         * @static
         * @param {rankwise.WindowMessage.$Properties} message WindowMessage message or plain object to encode
         * @param {$protobuf.Writer} [writer] Writer to encode to
         * @returns {$protobuf.Writer} Writer
         */
        WindowMessage.encode = function (message, writer, _depth) {
            if (!writer)
                writer = $Writer.create();
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $util.recursionLimit)
                throw $Error("max depth exceeded");
            if (message.request != null && $Object.hasOwnProperty.call(message, "request"))
                $root.rankwise.WindowRequest.encode(message.request, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
            if (message.reply != null && $Object.hasOwnProperty.call(message, "reply"))
                writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.reply);
            if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                for (let i = 0; i < message.$unknowns.length; ++i)
                    writer.raw(message.$unknowns[i]);
            return writer;
        };

        /**
         * Decodes a WindowMessage message from the specified reader or buffer.
         * @function decode
         * @memberof rankwise.WindowMessage
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {rankwise.WindowMessage & rankwise.WindowMessage.$Shape} WindowMessage
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        WindowMessage.decode = function (reader, length, _end, _depth, _target) {
            if (!(reader instanceof $Reader))
                reader = $Reader.create(reader);
            if (_depth === $undefined)
                _depth = 0;
            if (_depth > $Reader.recursionLimit)
                throw $Error("max depth exceeded");
            let end, message;
            if (length === $undefined)
                end = reader.len;
            else {
                end = reader.pos + length;
                if (end > reader.len)
                    throw $RangeError("index out of range");
                length = reader.len;
                reader.len = end;
            }
            message = _target || new $root.rankwise.WindowMessage();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 1: {
                        if (wireType !== 2)
                            break;
                        message.request = $root.rankwise.WindowRequest.decode(reader, reader.size(), $undefined, _depth + 1, message.request);
                        message.kind = "request";
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.reply = reader.bytes();
                        message.kind = "reply";
                        continue;
                    }
                }
                reader.skipType(wireType, _depth, tag);
                if (!reader.discardUnknown) {
                    $util.makeProp(message, "$unknowns", false);
                    (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                }
            }
            if (length !== $undefined) {
                if (reader.pos !== end)
                    throw $RangeError("index out of range");
                reader.len = length;
            }
            if (_end !== $undefined)
                throw $Error("missing end group");
            return message;
        };

        return WindowMessage;
    })();

    return rankwise;
})();

export {
  $root as default
};
